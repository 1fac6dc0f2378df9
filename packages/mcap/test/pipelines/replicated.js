import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
const Frame = t.tensor({ dtype: 'u8', shape: [512] });

class Camera extends Operator {
  frame = new Output(Frame);
  next = 0;

  contract() {
    return new Contract().trigger(onClock({ period: ms(1) })).completeAfter(100);
  }

  compute() {
    const frame = this.frame.allocateTensor().unwrap();
    frame.data.fill(this.next++);
    return this.frame.emit(frame);
  }
}

/** What it emits depends on which samples this instance has had, and so on the live run's timing. */
class Detect extends Operator {
  frame = new Input(Frame);
  found = new Output(t.message('Found'), { maxEmitsPerCompute: 2 });
  same = new Output(Frame, { forwards: [this.frame] });
  gain = new Param(anything, { default: 1, mutable: 'runtime' });
  total = 0;

  async compute(ctx) {
    const { data, sequence } = this.frame.receive().unwrap();
    await ctx.sleep(ms(3 * Math.random()));
    this.total += this.gain.value * data.data[0];
    for (let copy = 0; copy < sequence % 3; copy++)
      this.found.emit({ sequence, total: this.total }).unwrap();
    return this.same.emit(data);
  }
}

class Act extends Operator {
  frame = new Input(Frame);

  constructor(calls) {
    super();
    this.calls = calls;
  }

  compute() {
    Atomics.add(this.calls, 0, 1);
  }
}

export default ({ replicas = 2, calls }) => {
  const graph = new Graph('replicated', { defaultClock: new RealtimeClock() });
  const detect = graph.replicate(Detect, 'detect', { replicas, streams: 2 });
  const flow = { queueDepth: 1, queuePolicy: 'dropOldest' };
  graph.addFlow(graph.op(Camera, 'left').frame, detect.frame[0], flow);
  graph.addFlow(graph.op(Camera, 'right').frame, detect.frame[1]);
  graph.addFlow(detect.same[1], graph.replicate(Act, 'act', { replicas: 1 }, calls).frame);
  return graph;
};
