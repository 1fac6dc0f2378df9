import { codecRow } from '../../workloads/codecs.ts';

export default codecRow('a status of six fields', { full: 60_000, quick: 40_000 }, (index) => ({
  sequence: 1000 * index,
  source: `camera-${index % 4}`,
  healthy: index % 5 !== 0,
  temperature: 40.1 + index / 7,
  exposure: 8 + index,
  note: index % 2 === 0 ? 'the lens is clear, and the gain is steady' : null,
}));
