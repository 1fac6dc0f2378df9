import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/bags/playing.ts';
import { odometry } from '../../workloads/bags/sensors.ts';

export default {
  work: 'a bag of Odometry messages, decoded by their definition, through a graph',
  unit: 'ns a message',
  size: { full: 50_000, quick: 20_000 },
  ...reading(odometry, ''),
} satisfies Row;
