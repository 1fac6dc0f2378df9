import type { Row } from '../../harness/row.ts';
import { imu, reading } from '../../workloads/bags.ts';

export default {
  work: 'a bag of Imu messages as structs through a graph, beside only splitting it into messages',
  unit: 'ns a message',
  size: { full: 200_000, quick: 50_000 },
  ...reading(imu, ''),
} satisfies Row;
