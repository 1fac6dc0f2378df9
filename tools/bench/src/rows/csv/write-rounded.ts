import type { Row } from '../../harness/row.ts';
import { writing } from '../../workloads/csv/writing.ts';

export default {
  work: 'IMU samples of five decimals, from a graph into a file',
  size: { full: 100_000, quick: 30_000 },
  ...writing((value) => Math.round(value * 1e5) / 1e5),
} satisfies Row;
