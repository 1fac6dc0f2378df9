import { ipc } from '@hsdk/ipc';
import { subscribe } from '@hsdk/runtime/topics';
import { Arrivals } from '../../workloads/arrivals.ts';
import { payloadRow } from '../../workloads/payloads/row.ts';
import { payloadNamed } from '../../workloads/payloads/table.ts';
import { inPlace } from '../../workloads/topics/harness.ts';
import { byBatchedChildSend, byChildSend } from '../../workloads/topics/payloads.ts';

export default payloadRow({
  work: 'values from publish() in one process to subscribe() in another',
  size: { full: 600_000, quick: 40_000 },
  names: ['float', 'struct', 'message'],
  own: (payload, count) =>
    inPlace(async ({ uri, directory }, spawn) => {
      const arrivals = new Arrivals(count);
      const { type, indexOf } = payloadNamed(payload);
      spawn({ role: 'clientPayload', payload, count });
      for await (const { data } of await subscribe(uri, type, { transports: [ipc({ directory })] }))
        arrivals.index(indexOf(data));
      return arrivals.trial;
    }),
  peerName: 'child.send',
  peerShare: 1 / 8,
  peer: byChildSend,
  batchingPeer: byBatchedChildSend,
});
