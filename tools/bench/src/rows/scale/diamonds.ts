import { nsEach } from '../../harness/meters.ts';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { diamonds, rxjsDiamonds } from '../../workloads/diamonds.ts';
import { pipeline } from '../../workloads/pipeline.ts';

const DEPTH = 20;

export default {
  work: 'twenty diamonds in a row: a fork, two relays, and a join of equal capture times',
  unit: 'ns a message',
  size: { full: 200_000, quick: 40_000 },
  contenders: {
    hsdk: (size) => nsEach(size, pipeline(diamonds(DEPTH, size))),
    'RxJS 7': (size) => nsEach(size, rxjsDiamonds(DEPTH, size)),
  },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
