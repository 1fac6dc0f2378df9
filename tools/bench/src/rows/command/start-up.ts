import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { programs } from '../../workloads/command/programs.ts';

export default {
  work: 'a whole process that sends three integers through eight steps; the command and tsx load TypeScript',
  unit: 'ms',
  size: { full: 3, quick: 3 },
  repeats: { full: 9, quick: 3 },
  contenders: programs,
  targets: [faster('RxJS 7', 2, 'hsdk run'), faster('RxJS 7 under tsx', 2, 'hsdk run')],
} satisfies Row;
