import type { Row } from '../../harness/row.ts';
import { imuLog } from '../../workloads/csv/logs.ts';
import { iterating, reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'an IMU log through readCsv(), with no graph',
  size: { full: 200_000, quick: 50_000 },
  ...reading(imuLog, iterating),
} satisfies Row;
