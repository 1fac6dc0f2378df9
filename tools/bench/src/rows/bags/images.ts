import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/bags/playing.ts';
import { camera } from '../../workloads/bags/sensors.ts';

export default {
  work: 'a bag of 1080p RGB images as tensors through a graph',
  unit: 'ns a message',
  size: { full: 40, quick: 12 },
  ...reading(camera, ''),
} satisfies Row;
