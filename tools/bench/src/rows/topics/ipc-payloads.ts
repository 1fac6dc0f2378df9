import { type Comparison, payloadRow } from '../../workloads/payloads/row.ts';
import { betweenGraphs, byBatchedChildSend, byChildSend } from '../../workloads/topics/payloads.ts';

export const betweenProcesses: Comparison = {
  work: 'values from one process to another at the default depths, read with receive()',
  size: { full: 600_000, quick: 40_000 },
  own: betweenGraphs,
  peerName: 'child.send',
  peerShare: 1 / 8,
  peer: byChildSend,
  batchingPeer: byBatchedChildSend,
};

export default payloadRow(betweenProcesses);
