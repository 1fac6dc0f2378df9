import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { imuLog, withLog } from '../../workloads/csv/logs.ts';
import { throughGraph } from '../../workloads/csv/reading.ts';

function peakOf(share: number): Contender {
  return (size) => {
    const rows = Math.ceil(size * share);
    return withLog(imuLog, rows, async (path) => {
      const seen = await throughGraph(imuLog)(path);
      return { figure: process.resourceUsage().maxRSS / 1024, result: seen.rows - rows };
    });
  };
}

export default {
  work: 'reading an IMU log of 1 GB (100 MB when quick), and a tenth of it',
  unit: 'MiB resident at the peak',
  size: { full: 10_000_000, quick: 1_000_000 },
  repeats: { full: 1, quick: 1 },
  contenders: { whole: peakOf(1), tenth: peakOf(0.1) },
  expected: () => 0,
  targets: [within('whole', 1.25, 'tenth')],
} satisfies Row;
