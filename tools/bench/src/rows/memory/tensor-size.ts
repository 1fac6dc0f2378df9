import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { expectedBytes, fullHd, tensorFlow } from '../../workloads/tensors.ts';

function ofShape(shape: readonly number[]): Contender {
  return (size) => nsEach(size, pipeline(tensorFlow(size, shape)));
}

export default {
  work: 'pooled tensors of three sizes, from a source to a sink',
  unit: 'ns a tensor',
  size: { full: 5_000_000, quick: 1_500_000 },
  contenders: {
    '48 B': ofShape([4, 4, 3]),
    '48 kB': ofShape([128, 128, 3]),
    '6 MB': ofShape(fullHd),
  },
  expected: expectedBytes,
  targets: [within('6 MB', 1.25, '48 B')],
} satisfies Row;
