import { gpuRow } from '../../workloads/gpu/row.ts';

export default gpuRow('a vector of 4 KiB', 1024, { full: 1000, quick: 200 });
