import { compileRow } from '../../workloads/large-graphs.ts';

export default compileRow('one source that feeds all the rest', () => 0);
