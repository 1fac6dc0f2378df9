import { gpuRow } from '../../workloads/gpu/row.ts';

export default gpuRow('a 1080p RGBA frame', 1080 * 1920, { full: 100, quick: 12 });
