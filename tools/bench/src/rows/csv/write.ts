import type { Row } from '../../harness/row.ts';
import { writing } from '../../workloads/csv/writing.ts';

export default {
  work: 'IMU samples with all their 16 or 17 digits, from a graph into a file',
  size: { full: 100_000, quick: 30_000 },
  ...writing((value) => value),
} satisfies Row;
