import type { Row } from '../../harness/row.ts';
import { imuLog } from '../../workloads/csv/logs.ts';
import { reading, throughGraph } from '../../workloads/csv/reading.ts';

export default {
  work: 'a short IMU log, through 20 graphs in turn',
  size: { full: 5000, quick: 2000 },
  ...reading(imuLog, throughGraph, 20),
} satisfies Row;
