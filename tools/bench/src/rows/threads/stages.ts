import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { runModule, sharedNumbers } from '../../workloads/threads/harness.ts';
import { meterTrial } from '../../workloads/threads/meter.ts';
import { slots } from '../../workloads/threads/sample.ts';

function on(threads: number): Contender {
  return async (count) => {
    const results = sharedNumbers(slots.count);
    await runModule('stages', { count, threads, results });
    return meterTrial(count, results);
  };
}

export default {
  work: 'two stages of about a millisecond of hashing each',
  unit: 'ns a sample',
  size: { full: 1000, quick: 150 },
  repeats: { full: 3, quick: 1 },
  contenders: { 'two threads': on(2), 'one thread': on(1) },
  targets: [faster('one thread', 1.8, 'two threads')],
} satisfies Row;
