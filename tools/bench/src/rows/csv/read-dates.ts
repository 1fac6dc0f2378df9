import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'a log of dates, three short numbers, and text that is not read',
  size: { full: 300_000, quick: 100_000 },
  ...reading({ numbers: 3, spell: (value) => value.toFixed(2), isDated: true }),
} satisfies Row;
