import type { Row } from '../../harness/row.ts';
import { cutting } from '../../workloads/bags/cutting.ts';
import { imu } from '../../workloads/bags/sensors.ts';

export default {
  work: 'cutting a zstd bag of Imu messages by time',
  size: { full: 80_000, quick: 40_000 },
  ...cutting(imu, 'zstd', 4),
} satisfies Row;
