import type { Row } from '../../harness/row.ts';
import { imuLog } from '../../workloads/csv/logs.ts';
import { reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'an IMU log as typed, exactly stamped samples through a graph',
  size: { full: 300_000, quick: 100_000 },
  ...reading(imuLog),
} satisfies Row;
