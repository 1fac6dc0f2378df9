import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { overChannel, overTopic } from '../../workloads/topics/harness.ts';

export default {
  work: '64-byte structs from one process to another',
  unit: 'ns a message',
  size: { full: 4_000_000, quick: 2_000_000 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    hsdk: (count) => overTopic({ count }),
    'child.send': overChannel('json', 1 / 25),
    'child.send, advanced': overChannel('advanced', 1 / 50),
  },
  expected: () => true,
  targets: [faster('child.send', 3), faster('child.send, advanced', 3)],
} satisfies Row;
