import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { stage } from '../../workloads/replicas/contenders.ts';

export default {
  work: 'a stage that hashes for a few milliseconds a sample, some seven times as long as others',
  unit: 'ns a sample',
  size: { full: 300, quick: 60 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    'two replicas': stage('churn', 2),
    'one replica': stage('churn', 1),
    'one worker': stage('churn'),
  },
  targets: [faster('one replica', 1.8, 'two replicas'), faster('one worker', 1.8, 'two replicas')],
} satisfies Row;
