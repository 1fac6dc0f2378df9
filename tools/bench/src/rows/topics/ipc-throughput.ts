import { createServer } from 'node:net';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Arrivals } from '../../workloads/arrivals.ts';
import { unpacker } from '../../workloads/topics/batches.ts';
import { inPlace, overChannel, overTopic } from '../../workloads/topics/harness.ts';

const batchedSocket: Contender = (count) =>
  inPlace(({ directory }, spawn) => {
    const arrivals = new Arrivals(count);
    const server = createServer((socket) => socket.on('data', unpacker(arrivals.struct)));
    server.listen(`${directory}/bare.sock`);
    spawn({ role: 'writeStructBatches', count });
    return arrivals.trial.finally(() => server.close());
  });

export default {
  work: '64-byte structs from one process to another',
  unit: 'ns a message',
  size: { full: 4_000_000, quick: 2_000_000 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    hsdk: (count) => overTopic({ count }),
    'child.send': overChannel('json', 1 / 25),
    'child.send, advanced': overChannel('advanced', 1 / 50),
    'bare socket, batched': batchedSocket,
  },
  expected: () => true,
  targets: [
    faster('child.send', 3),
    faster('child.send, advanced', 3),
    faster('bare socket, batched', 1),
  ],
} satisfies Row;
