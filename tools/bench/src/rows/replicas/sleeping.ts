import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { stage } from '../../workloads/replicas/contenders.ts';
import { fold } from '../../workloads/threads/sample.ts';

/** One replica takes the same time over a sample however many there are, so it gets a sixteenth of them. */
function sleeping(replicas: number): Contender {
  return async (size) => {
    const count = Math.ceil(size / 16) * replicas;
    const trial = await stage('sleep', replicas)(count);
    if ('skipped' in trial) return trial;
    // The meter starts at the first result, by when every replica has done a sample.
    const figure = (trial.figure * (count - 1)) / (count - replicas);
    let expected = 0;
    for (let value = 0; value < count; value++) expected = fold(expected, value);
    return { figure, result: trial.result === expected };
  };
}

export default {
  work: 'a stage that blocks its thread for 20 ms a sample',
  unit: 'ns a sample',
  size: { full: 960, quick: 160 },
  repeats: { full: 3, quick: 1 },
  contenders: { 'sixteen replicas': sleeping(16), 'one replica': sleeping(1) },
  expected: () => true,
  targets: [faster('one replica', 14, 'sixteen replicas')],
} satisfies Row;
