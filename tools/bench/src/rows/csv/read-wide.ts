import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'a log of 500 short numbers a row',
  size: { full: 5000, quick: 1000 },
  ...reading({ numbers: 500, spell: (value) => value.toFixed(3) }),
} satisfies Row;
