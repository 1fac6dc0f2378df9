import type { Row } from '../../harness/row.ts';
import { flying } from '../../workloads/recordings/flight.ts';
import { imuStream } from '../../workloads/recordings/streams.ts';

export default {
  work: 'a run of 48-byte structs under the flight recorder, beside recording all of it',
  unit: 'ns a sample',
  size: { full: 1_500_000, quick: 600_000 },
  ...flying(imuStream),
} satisfies Row;
