import { codecRow } from '../../workloads/codecs.ts';

export default codecRow('a scan of 1,000 ranges', { full: 1500, quick: 1000 }, (sweep) => ({
  sweep,
  ranges: Array.from({ length: 1000 }, (_, ray) => 5.1 + Math.sin(sweep + ray / 50)),
}));
