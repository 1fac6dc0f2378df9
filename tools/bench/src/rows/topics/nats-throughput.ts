import { connect } from '@nats-io/transport-node';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Arrivals } from '../../workloads/arrivals.ts';
import { unpacker } from '../../workloads/topics/batches.ts';
import { inPlace, overTopic } from '../../workloads/topics/harness.ts';
import { served } from '../../workloads/topics/served.ts';

function bareClient(count: number, uri: string, isBatched = false): Promise<Trial> {
  return inPlace(async (_, spawn) => {
    const arrivals = new Arrivals(count);
    const connection = await connect({ servers: new URL(uri).host });
    const takeOne = (data: Uint8Array): void =>
      arrivals.struct({ index: new DataView(data.buffer, data.byteOffset).getFloat64(0, true) });
    const take = isBatched ? unpacker(arrivals.struct) : takeOne;
    connection.subscribe('bench', { callback: (_, { data }) => take(data) });
    await connection.flush();
    spawn({ role: isBatched ? 'publishStructBatches' : 'publish', count });
    return arrivals.trial.finally(() => connection.close());
  }, uri);
}

export default {
  work: '64-byte structs from one process to another, through nats-server on loopback',
  unit: 'ns a message',
  size: { full: 600_000, quick: 400_000 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    'hsdk, core': served((count, uri) => overTopic({ count, lossy: true }, uri)),
    'hsdk, JetStream': served((count, uri) => overTopic({ count }, uri)),
    'bare client': served(bareClient),
    'bare client, batched': served((count, uri) => bareClient(count, uri, true)),
  },
  expected: () => true,
  targets: [
    faster('bare client', 1, 'hsdk, core'),
    faster('bare client', 1, 'hsdk, JetStream'),
    faster('bare client, batched', 1, 'hsdk, core'),
  ],
} satisfies Row;
