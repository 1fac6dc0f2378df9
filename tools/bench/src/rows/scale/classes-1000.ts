import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { inHsdk, inRxjs } from '../../workloads/written.ts';

export default {
  work: 'integers through 1,000 relays of 1,000 classes',
  unit: 'ns a message',
  size: { full: 50_000, quick: 10_000 },
  repeats: { full: 3, quick: 1 },
  // RxJS subscribes and emits by recursion, and this chain overflows Node's usual stack.
  execArgv: ['--stack-size=4000'],
  contenders: { hsdk: inHsdk(integers(1000)), 'RxJS 7': inRxjs(integers(1000)) },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
