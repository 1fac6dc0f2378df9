import {
  type ClockSource,
  type Contract,
  Input,
  ms,
  Operator,
  type Outcome,
  Output,
  t,
  us,
} from '@hsdk/graph';
import { nsEach } from '../harness/meters.ts';
import type { Contender } from '../harness/row.ts';
import { checksumOf } from './checksum.ts';
import { Counter, Sum } from './integers.ts';
import { pipeline } from './pipeline.ts';

/** Each slow sample is captured this long after every tenth fast one. */
export const skew = us(300);

/** How many slow samples there are among `size` samples at 10:1. */
export const slowCount = (size: number): number => Math.ceil(size / 11);

/** Adds up a slow and a fast sample, which its contract picks. */
export class Pair extends Operator {
  readonly slow = new Input(t.i32);
  readonly fast = new Input(t.i32);
  readonly out = new Output(t.i32);

  constructor(private readonly rule: (pair: Pair) => Contract) {
    super();
  }

  override contract(): Contract {
    return this.rule(this);
  }

  compute(): Outcome {
    return this.out.emit(this.slow.receiveData().unwrap() + this.fast.receiveData().unwrap());
  }
}

/** Joins a 100 Hz and a 1 kHz stream by `rule`, in nanoseconds a sample of either. */
export function pairing(rule: (pair: Pair) => Contract, clock?: ClockSource): Contender {
  return (size) => {
    const count = slowCount(size);
    const work = pipeline((graph, sum) => {
      const pair = graph.op(Pair, 'pair', rule);
      graph.addFlow(graph.op(Counter, 'slow', count, ms(10), skew).out, pair.slow);
      graph.addFlow(graph.op(Counter, 'fast', count * 10).out, pair.fast);
      graph.addFlow(pair.out, graph.op(Sum, 'sink', sum).in);
    }, clock);
    return nsEach(count * 11, work);
  };
}

/** The result of pairing each slow sample with the fast one just before it. */
export function expectedPairs(size: number): object {
  return checksumOf(slowCount(size), (sum, index) => sum.add(index * 11, index * ms(10) + skew));
}
