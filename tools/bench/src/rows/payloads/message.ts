import { t } from '@hsdk/graph';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { messages } from '../../workloads/chains.ts';
import { inHsdk, inRxjs } from '../../workloads/written.ts';

export default {
  work: 'messages of five fields through eight relays, each of which makes a new one',
  unit: 'ns a message',
  size: { full: 2_000_000, quick: 400_000 },
  contenders: {
    hsdk: inHsdk(messages),
    'hsdk t.local': inHsdk({ ...messages, type: t.local('Pose') }),
    'RxJS 7': inRxjs(messages),
  },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
