import type { Row } from '../../harness/row.ts';
import { faster, type Target } from '../../harness/targets.ts';
import { rallyOverChannel, rallyOverTopics } from '../../workloads/topics/frame-rallies.ts';
import { cyclone } from '../../workloads/topics/native-peers.ts';

const sizes = { 'hsdk, 1 KB': 1e3, 'hsdk, 1 MiB': 2 ** 20, 'hsdk, 6 MB': 6e6, 'hsdk, 24 MB': 24e6 };

const flat: Target = {
  label: 'slowest size / quickest size',
  value(figures) {
    const all = Object.keys(sizes).map((name) => figures(name));
    return Math.max(...all) / Math.min(...all);
  },
  atMost: 1.5,
};

export default {
  work: 'a tensor to another process and one back, one at a time, with only their ends written',
  unit: 'µs one way, median',
  size: { full: 30_000, quick: 10_000 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    ...Object.fromEntries(Object.entries(sizes).map(([name, it]) => [name, rallyOverTopics(it)])),
    'child.send, 6 MB': rallyOverChannel(6e6, 1 / 300),
    'Cyclone DDS, 1 MiB': cyclone(2 ** 20),
  },
  expected: () => true,
  targets: [
    flat,
    faster('child.send, 6 MB', 100, 'hsdk, 6 MB'),
    faster('Cyclone DDS, 1 MiB', 30, 'hsdk, 1 MiB'),
  ],
} satisfies Row;
