import type { Row } from '../../harness/row.ts';
import { faster, within } from '../../harness/targets.ts';
import { programs } from '../../workloads/command/programs.ts';

const { 'RxJS 7 under tsx': _, ...contenders } = programs;

export default {
  work: 'a whole process that sends integers through eight steps, start-up included',
  unit: 'ms',
  size: { full: 20_000_000, quick: 4_000_000 },
  repeats: { full: 1, quick: 1 },
  contenders,
  targets: [faster('RxJS 7', 2, 'hsdk run'), within('hsdk run', 1.2, 'the library')],
} satisfies Row;
