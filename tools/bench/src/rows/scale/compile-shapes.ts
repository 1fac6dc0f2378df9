import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { diamonds, rxjsDiamonds } from '../../workloads/diamonds.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { composer, subscriber } from '../../workloads/written.ts';

function preparing(prepare: (operators: number) => unknown): Contender {
  return async (size) => ({ ...(await nsEach(1e6, () => prepare(size))), result: 'prepared' });
}

const classes = (operators: number): unknown => pipeline(composer(integers(operators))(0));
const deep = (operators: number): unknown => pipeline(diamonds(Math.ceil(operators / 3), 0));

export default {
  work: 'compose and compile 1,000 operators; RxJS pipes and subscribes, and checks nothing',
  unit: 'ms a graph',
  size: { full: 1000, quick: 1000 },
  repeats: { full: 5, quick: 3 },
  // RxJS subscribes by recursion.
  execArgv: ['--stack-size=4000'],
  contenders: {
    'distinct classes': preparing(classes),
    'distinct classes × 10': preparing((operators) => classes(10 * operators)),
    'distinct functions in RxJS 7': preparing((operators) => subscriber(integers(operators), 0)()),
    diamonds: preparing(deep),
    'diamonds × 10': preparing((operators) => deep(10 * operators)),
    'diamonds in RxJS 7': preparing((operators) => rxjsDiamonds(Math.ceil(operators / 3), 0)()),
  },
  targets: ['distinct classes', 'diamonds'].map((name) => within(`${name} × 10`, 15, name)),
} satisfies Row;
