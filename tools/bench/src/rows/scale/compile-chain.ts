import { compileRow } from '../../workloads/large-graphs.ts';

export default compileRow('a chain', (index) => index - 1);
