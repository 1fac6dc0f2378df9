import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { inHsdk, inRxjs } from '../../workloads/written.ts';

export default {
  work: 'integers through 100 relays of 100 classes',
  unit: 'ns a message',
  size: { full: 500_000, quick: 100_000 },
  contenders: { hsdk: inHsdk(integers(100)), 'RxJS 7': inRxjs(integers(100)) },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
