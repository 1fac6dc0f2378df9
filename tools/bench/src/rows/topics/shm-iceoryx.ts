import type { Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { rallyOverTopics } from '../../workloads/topics/frame-rallies.ts';
import { iceoryx } from '../../workloads/topics/native-peers.ts';

export default {
  work: 'a tensor to another process and one back, one at a time; iceoryx is in C, with a waitset',
  unit: 'µs one way, median',
  size: { full: 50_000, quick: 20_000 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    'hsdk, 1 KB': rallyOverTopics(1e3),
    'hsdk, 6 MB': rallyOverTopics(6e6),
    'iceoryx, 1 KB': iceoryx(1e3),
    'iceoryx, 6 MB': iceoryx(6e6),
  },
  expected: () => true,
  targets: ['1 KB', '6 MB'].map((size) => within(`hsdk, ${size}`, 3, `iceoryx, ${size}`)),
} satisfies Row;
