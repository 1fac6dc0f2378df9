import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { piscinaFrames, stage } from '../../workloads/replicas/contenders.ts';

export default {
  work: '1080p frames through two threads that read two bytes; Piscina transfers its buffers',
  unit: 'ns a sample',
  size: { full: 100_000, quick: 20_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { hsdk: stage('frames', 2), Piscina: piscinaFrames },
  targets: [faster('Piscina', 5)],
} satisfies Row;
