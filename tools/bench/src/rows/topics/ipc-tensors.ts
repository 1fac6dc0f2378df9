import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { overChannel, overTopic } from '../../workloads/topics/harness.ts';

const megabytes = [1, 6];

export default {
  work: 'tensors from one process to another; child.send uses advanced serialization',
  unit: 'ns a tensor',
  size: { full: 6000, quick: 600 },
  repeats: { full: 1, quick: 1 },
  contenders: Object.fromEntries(
    megabytes.flatMap((mb): [string, Contender][] => [
      [`hsdk, ${mb} MB`, (size) => overTopic({ count: Math.ceil(size / mb), bytes: mb * 1e6 })],
      [`child.send, ${mb} MB`, overChannel('advanced', 1 / (2 * mb), mb * 1e6)],
    ]),
  ),
  expected: () => true,
  targets: megabytes.map((mb) => faster(`child.send, ${mb} MB`, 2, `hsdk, ${mb} MB`)),
} satisfies Row;
