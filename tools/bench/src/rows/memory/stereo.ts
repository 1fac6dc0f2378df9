import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { runModule, sharedNumbers } from '../../workloads/threads/harness.ts';

function peakOf(threads: boolean): Contender {
  return async (count) => {
    const results = sharedNumbers(1);
    await runModule('stereo', { count, threads, results });
    return { figure: process.resourceUsage().maxRSS / 1024, result: results[0] };
  };
}

export default {
  work: 'two 1080p cameras at 30 Hz, in step, into onAligned',
  unit: 'MiB resident at the peak',
  size: { full: 300, quick: 100 },
  repeats: { full: 1, quick: 1 },
  contenders: { 'one thread': peakOf(false), 'two threads': peakOf(true) },
  expected: (count) => count,
  // What one run of version 0.1.0 takes, whose joins have 8 places.
  targets: [atMost('one thread', 169), atMost('two threads', 305)],
} satisfies Row;
