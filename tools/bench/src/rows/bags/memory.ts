import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { withBag } from '../../workloads/bags/files.ts';
import { playBag } from '../../workloads/bags/playing.ts';
import { camera, contentsOf } from '../../workloads/bags/sensors.ts';

function peakOf(share: number): Contender {
  return (size) => {
    const count = Math.ceil(size * share);
    return withBag(contentsOf(camera, count), async (path) => {
      const seen = await playBag(path, camera);
      return { figure: process.resourceUsage().maxRSS / 1024, result: seen.messages - count };
    });
  };
}

export default {
  work: 'writing and playing a bag of 1 GB of images (370 MB when quick), and a quarter of it',
  unit: 'MiB resident at the peak',
  size: { full: 160, quick: 60 },
  repeats: { full: 1, quick: 1 },
  contenders: { whole: peakOf(1), quarter: peakOf(0.25) },
  expected: () => 0,
  targets: [within('whole', 1.25, 'quarter')],
} satisfies Row;
