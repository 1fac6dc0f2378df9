import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { floats } from '../../workloads/chains.ts';
import { inHsdk, inRxjs } from '../../workloads/written.ts';

export default {
  work: 'doubles through eight relays',
  unit: 'ns a message',
  size: { full: 3_000_000, quick: 600_000 },
  contenders: { hsdk: inHsdk(floats), 'RxJS 7': inRxjs(floats) },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
