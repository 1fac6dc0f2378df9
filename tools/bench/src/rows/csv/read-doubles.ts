import type { Row } from '../../harness/row.ts';
import { reading } from '../../workloads/csv/reading.ts';

export default {
  work: 'an IMU log whose numbers have all their 16 or 17 digits',
  size: { full: 200_000, quick: 50_000 },
  ...reading({ numbers: 6, spell: String }),
} satisfies Row;
