import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { chainFile, command, timeProcess } from '../../workloads/command/programs.ts';

const GROWTH = 'times a tenth of the size';

function verb(...words: string[]): Contender {
  const time = async (length: number): Promise<number> =>
    (await timeProcess(command, ...words, chainFile, '--arg', `length=${length}`)).figure;
  return async (size) => {
    const [small, tenth, whole] = [
      await time(8),
      await time(Math.ceil(size / 10)),
      await time(size),
    ];
    // A verb that fails rejects, and their outputs have nothing in common to compare.
    return {
      figure: whole,
      result: undefined,
      metrics: { 'ms for ten operators': small, [GROWTH]: whole / tenth },
    };
  };
}

const contenders = {
  check: verb('check'),
  plan: verb('plan'),
  graph: verb('graph'),
  diff: verb('diff', chainFile),
};

export default {
  work: 'the verbs that read a pipeline, on a chain of this many operators',
  unit: 'ms',
  size: { full: 5000, quick: 500 },
  repeats: { full: 1, quick: 1 },
  contenders,
  targets: Object.keys(contenders).map((name) => atMost(name, 10, GROWTH)),
} satisfies Row;
