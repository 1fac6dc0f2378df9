import { pbkdf2Sync } from 'node:crypto';
import type { Result } from '@hsdk/diagnostics';
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { Meter } from './meter.ts';

interface Args {
  readonly count: number;
  readonly threads: 1 | 2;
  readonly results: Float64Array;
}

/**
 * About a millisecond of hashing. A loop in JavaScript would cost up to twice as much wherever V8
 * happened to inline it, and the stages would not be equal.
 */
function churn(seed: number): number {
  return pbkdf2Sync(String(seed), 'stage', 3000, 4, 'sha256').readInt32LE();
}

export default ({ count, threads, results }: Args): Graph => {
  class First extends Operator {
    readonly out = new Output(t.i32);
    private index = 0;

    override contract(): Contract {
      return new Contract().trigger(onReady()).completeAfter(count);
    }

    compute(): Result {
      return this.out.emit(churn(this.index++));
    }
  }

  class Second extends Operator {
    readonly in = new Input(t.i32);
    private readonly meter = new Meter(count, results);

    compute(): void {
      this.meter.add(churn(this.in.receiveData().unwrap()));
    }
  }

  const graph = new Graph('stages', { defaultClock: new RealtimeClock() });
  const second = graph.op(Second, 'second');
  graph.addFlow(graph.op(First, 'first').out, second.in);
  if (threads === 2) graph.partition('worker', [second]);
  return graph;
};
