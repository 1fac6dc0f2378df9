import { payloadRow } from '../../workloads/payloads/row.ts';
import { betweenThreads } from './payloads.ts';

export default payloadRow({ ...betweenThreads, names: ['twenty detections'], times: 10 });
