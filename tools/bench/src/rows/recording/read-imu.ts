import type { Row } from '../../harness/row.ts';
import { imuStream, reading } from '../../workloads/recordings/streams.ts';

export default {
  work: 'reading and decoding a recording of 48-byte structs, beside finding its messages',
  unit: 'ns a sample',
  size: { full: 1_000_000, quick: 200_000 },
  ...reading(imuStream),
} satisfies Row;
