import type { Row } from '../../harness/row.ts';
import { imuLog } from '../../workloads/csv/logs.ts';
import { reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'an IMU log with every cell quoted',
  size: { full: 200_000, quick: 50_000 },
  ...reading({ ...imuLog, quote: '"' }),
} satisfies Row;
