import { Arrivals } from '../../workloads/arrivals.ts';
import { type Comparison, payloadRow } from '../../workloads/payloads/row.ts';
import { payloadNamed } from '../../workloads/payloads/table.ts';
import { runModule, withPeer } from '../../workloads/threads/harness.ts';
import { last } from '../../workloads/threads/payloads.ts';

export const betweenThreads: Comparison = {
  work: 'values from a worker at the default depth, read with receive(); postMessage has no bound',
  size: { full: 600_000, quick: 40_000 },
  async own(payload, count) {
    await runModule('payloads', { payload, count });
    return (last.arrivals as Arrivals).trial;
  },
  peerName: 'postMessage',
  peerShare: 1 / 4,
  peer: (payload, count) =>
    withPeer({ role: 'produce', payload, count }, (worker) => {
      const arrivals = new Arrivals(count);
      const { indexOf } = payloadNamed(payload);
      worker.on('message', (value) => arrivals.index(indexOf(value))).postMessage('go');
      return arrivals.trial;
    }),
};

export default payloadRow(betweenThreads);
