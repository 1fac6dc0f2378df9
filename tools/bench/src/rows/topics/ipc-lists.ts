import { payloadRow } from '../../workloads/payloads/row.ts';
import { betweenProcesses } from './ipc-payloads.ts';

export default payloadRow({
  ...betweenProcesses,
  work: 'twenty labelled detections from one process to another; hsdk borrows them with selectedSample(), or keeps them with receive()',
  names: ['borrowed', 'kept'],
  times: 10,
});
