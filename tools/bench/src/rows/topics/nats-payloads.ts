import { deserialize } from 'node:v8';
import { connect } from '@nats-io/transport-node';
import type { Trial } from '../../harness/row.ts';
import { Arrivals } from '../../workloads/arrivals.ts';
import { payloadRow } from '../../workloads/payloads/row.ts';
import { type PayloadName, payloadNamed } from '../../workloads/payloads/table.ts';
import { inPlace } from '../../workloads/topics/harness.ts';
import { betweenGraphs } from '../../workloads/topics/payloads.ts';
import { served } from '../../workloads/topics/served.ts';

function bareClient(
  payload: PayloadName,
  count: number,
  uri: string,
  isBatched = false,
): Promise<Trial> {
  return inPlace(async (_, spawn) => {
    const arrivals = new Arrivals(count);
    const { indexOf, binary } = payloadNamed(payload);
    const connection = await connect({ servers: new URL(uri).host });
    connection.subscribe('bench', {
      callback(_, message): void {
        const body = binary ? deserialize(message.data) : message.json();
        if (isBatched) for (const value of body) arrivals.index(indexOf(value));
        else arrivals.index(indexOf(body));
      },
    });
    await connection.flush();
    spawn({ role: isBatched ? 'publishBatches' : 'publishPayload', payload, count });
    return arrivals.trial.finally(() => connection.close());
  }, uri);
}

export default payloadRow({
  work: 'values through nats-server: hsdk stores each with JetStream, the bare client stores none',
  size: { full: 150_000, quick: 20_000 },
  names: ['float', 'struct', 'message', 'large message', 'message of bytes'],
  own: (payload, count) => served((_, uri) => betweenGraphs(payload, count, uri))(count),
  peerName: 'bare client',
  peerShare: 1 / 4,
  peer: (payload, count) => served((_, uri) => bareClient(payload, count, uri))(count),
  batchingPeer: (payload, count) =>
    served((_, uri) => bareClient(payload, count, uri, true))(count),
});
