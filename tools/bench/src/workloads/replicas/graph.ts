import type { Result } from '@hsdk/diagnostics';
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { Meter } from '../threads/meter.ts';
import { churn, frameShape, increment, mark, markOf, SLEEP_MS } from './work.ts';

/** What the graph's module takes. With no `replicas`, the stage is an ordinary operator on a worker. */
export interface Args {
  readonly count: number;
  readonly work: keyof typeof works | 'frames';
  readonly replicas?: number;
  readonly results: Float64Array;
}

const Frame = t.tensor({ dtype: 'u8', shape: frameShape });
const never = new Int32Array(new SharedArrayBuffer(4));

/** Blocks its thread, as a synchronous call into a driver does. */
function sleep(value: number): number {
  Atomics.wait(never, 0, 0, SLEEP_MS);
  return value;
}

const works = { churn, increment, sleep };

abstract class Source extends Operator {
  protected index = 0;

  constructor(private readonly count: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }
}

class Numbers extends Source {
  readonly out = new Output(t.i32);

  compute(): Result {
    return this.out.emit(this.index++);
  }
}

class Apply extends Operator {
  readonly in = new Input(t.i32);
  readonly out = new Output(t.i32);

  constructor(private readonly work: (value: number) => number) {
    super();
  }

  compute(): Result {
    return this.out.emit(this.work(this.in.receiveData().unwrap()));
  }
}

class Frames extends Source {
  readonly out = new Output(Frame);

  compute(): Result {
    const frame = this.out.allocateTensor().unwrap();
    mark(frame.data, this.index++);
    return this.out.emit(frame);
  }
}

class ReadMark extends Operator {
  readonly in = new Input(Frame);
  readonly out = new Output(t.i32);

  compute(): Result {
    return this.out.emit(markOf(this.in.receiveData().unwrap().data));
  }
}

class Sink extends Operator {
  readonly in = new Input(t.i32);

  constructor(private readonly meter: Meter) {
    super();
  }

  compute(): void {
    this.meter.add(this.in.receiveData().unwrap());
  }
}

export default ({ count, work, replicas, results }: Args): Graph => {
  const graph = new Graph('replicas', { defaultClock: new RealtimeClock() });
  const sink = graph.op(Sink, 'sink', new Meter(count, results));
  if (work === 'frames') {
    const stage = graph.replicate(ReadMark, 'stage', { replicas: replicas ?? 1 });
    graph.addFlow(graph.op(Frames, 'source', count).out, stage.in);
    graph.addFlow(stage.out, sink.in);
    return graph;
  }
  const stage = replicas
    ? graph.replicate(Apply, 'stage', { replicas }, works[work])
    : graph.op(Apply, 'stage', works[work]);
  if (!replicas) graph.partition('worker', [stage]);
  graph.addFlow(graph.op(Numbers, 'source', count).out, stage.in);
  graph.addFlow(stage.out, sink.in);
  return graph;
};
