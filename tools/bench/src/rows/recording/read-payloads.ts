import { keepingRow } from '../../workloads/recordings/payloads.ts';

export default keepingRow('read', 'reading each kind of payload from a recording');
