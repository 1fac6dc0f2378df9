import { keepingRow } from '../../workloads/recordings/payloads.ts';

export default keepingRow('write', 'recording each kind of payload');
