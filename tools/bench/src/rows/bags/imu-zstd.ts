import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/bags/playing.ts';
import { imu } from '../../workloads/bags/sensors.ts';

export default {
  work: 'a zstd bag of Imu messages as structs through a graph',
  unit: 'ns a message',
  size: { full: 100_000, quick: 50_000 },
  ...reading(imu, 'zstd'),
} satisfies Row;
