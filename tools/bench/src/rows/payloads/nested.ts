import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { nested } from '../../workloads/chains.ts';
import { inHsdk, inRxjs } from '../../workloads/written.ts';

export default {
  work: 'structs of two f32 vectors through eight relays, each of which changes one',
  unit: 'ns a message',
  size: { full: 2_000_000, quick: 400_000 },
  contenders: { hsdk: inHsdk(nested), 'RxJS 7': inRxjs(nested) },
  targets: [faster('RxJS 7', 1.5)],
} satisfies Row;
