import type { Row } from '../../harness/row.ts';
import { imuStream, writing } from '../../workloads/recordings/streams.ts';

export default {
  work: 'a whole recorded run of 48-byte structs, beside writing them ready encoded',
  unit: 'ns a sample',
  size: { full: 1_000_000, quick: 300_000 },
  ...writing(imuStream),
} satisfies Row;
