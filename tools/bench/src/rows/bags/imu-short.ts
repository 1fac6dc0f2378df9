import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/bags/playing.ts';
import { imu } from '../../workloads/bags/sensors.ts';

export default {
  work: 'a short bag of Imu messages, through 10 graphs in turn',
  unit: 'ns a message',
  size: { full: 5000, quick: 2000 },
  ...reading(imu, '', 10),
} satisfies Row;
