import { payloadRow } from '../../workloads/payloads/row.ts';
import { betweenProcesses } from './ipc-payloads.ts';

export default payloadRow({ ...betweenProcesses, names: ['twenty detections'], times: 10 });
