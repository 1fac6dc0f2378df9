import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { piscinaNumbers, stage } from '../../workloads/replicas/contenders.ts';

export default {
  work: 'numbers through two threads that add one, with the results in order',
  unit: 'ns a sample',
  size: { full: 200_000, quick: 30_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk: stage('increment', 2), Piscina: piscinaNumbers },
  targets: [faster('Piscina', 5)],
} satisfies Row;
