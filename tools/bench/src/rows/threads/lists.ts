import { payloadRow } from '../../workloads/payloads/row.ts';
import { betweenThreads } from './payloads.ts';

export default payloadRow({
  ...betweenThreads,
  work: 'twenty labelled detections from a worker; hsdk borrows them with selectedSample(), or keeps them with receive()',
  names: ['borrowed', 'kept'],
  times: 10,
});
