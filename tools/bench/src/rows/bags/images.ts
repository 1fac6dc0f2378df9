import type { Row } from '../../harness/row.ts';
import { camera, reading } from '../../workloads/bags.ts';

export default {
  work: 'a bag of 1080p RGB images as tensors through a graph, beside only splitting it into messages',
  unit: 'ns a message',
  size: { full: 40, quick: 12 },
  ...reading(camera, ''),
} satisfies Row;
