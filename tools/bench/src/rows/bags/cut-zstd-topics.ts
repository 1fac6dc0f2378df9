import type { Row } from '../../harness/row.ts';
import { cutting } from '../../workloads/bags/cutting.ts';
import { imu } from '../../workloads/bags/sensors.ts';

export default {
  work: 'cutting a zstd bag of Imu messages by time and topic, which compresses it anew',
  size: { full: 80_000, quick: 40_000 },
  ...cutting(imu, 'zstd'),
} satisfies Row;
