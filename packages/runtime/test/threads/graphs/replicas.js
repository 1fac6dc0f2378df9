import { threadId } from 'node:worker_threads';
import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onPredicate,
  onReady,
  Param,
  previous,
  RealtimeClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };
const Result = t.struct('Result', { value: t.f64, sequence: t.f64, thread: t.f64, gain: t.f64 });
const Frame = t.tensor({ dtype: 'f64', shape: [4] });

class Count extends Operator {
  out = new Output(t.f64);
  next = 0;

  constructor({ count, first = 0, periodMs }) {
    super();
    Object.assign(this, { count, first, periodMs });
  }

  contract() {
    const trigger = this.periodMs ? onClock({ period: ms(this.periodMs) }) : onReady();
    const contract = new Contract().trigger(trigger);
    return this.count === undefined ? contract : contract.completeAfter(this.count);
  }

  compute() {
    return this.periodMs
      ? this.out.emit(this.first + this.next++)
      : this.out.emit(this.first + this.next, 1000 * this.next++);
  }
}

/** Emits one result for most samples, with `copies` of the value on another output. */
class Work extends Operator {
  in = new Input(t.f64);
  out = new Output(Result);
  copies = new Output(t.string, { maxEmitsPerCompute: 2 });
  gain = new Param(anything, { default: 1, mutable: 'runtime' });
  model = new Param(anything, { default: 'good', mutable: 'restart' });

  constructor(options) {
    super();
    this.options = options;
  }

  contract() {
    const { restarts, declines } = this.options;
    const each = onEach(this.in);
    const when = () => this.in.receiveData().unwrap() % 2 === 0;
    const trigger = declines ? onPredicate({ evaluateOn: each, when, firing: 'everyTrue' }) : each;
    const contract = new Contract().trigger(trigger);
    return restarts ? contract.restartOnFailure({ attempts: 3, backoff: ms(1) }) : contract;
  }

  ownCounts() {
    return this.options.counts;
  }

  isConnected() {
    return this.path !== this.options.away;
  }

  start(ctx) {
    this.path = ctx.path;
    if (this.model.value === 'bad' && ctx.path.endsWith('/1')) throw new Error('no such model');
  }

  compute(ctx) {
    const { sleepsMs, gate, gateUntil } = this.options;
    const { data } = this.in.receive().unwrap();
    // The first sample keeps its replica until the others have done `gateUntil` samples.
    if (gate && data === 0) {
      while (Atomics.load(gate, 0) < gateUntil) Atomics.wait(gate, 1, 0, 5);
    } else if (gate) Atomics.add(gate, 0, 1);
    if (!sleepsMs) return this.answer(ctx);
    return ctx.sleep(ms(sleepsMs[data % sleepsMs.length])).then(() => this.answer(ctx));
  }

  answer(ctx) {
    const { failsAt, completesAt, silentEvery } = this.options;
    const { data: value, sequence } = this.in.receive().unwrap();
    if (value === failsAt) throw new Error('bad sample');
    if (value === completesAt) ctx.complete();
    if (ctx.signal.aborted || value % silentEvery === 0) return;
    for (let copy = 0; copy < value % 3; copy++) this.copies.emit(`${value}`).unwrap();
    const gain = this.model.value === 'good' ? this.gain.value : -1;
    const thread = this.options.showsThread ? threadId : 0;
    return this.out.emit({ value, sequence, thread, gain });
  }

  finish(ctx) {
    if (this.options.lastWord) return this.copies.emit(ctx.path);
  }
}

class Paint extends Operator {
  in = new Input(t.f64);
  out = new Output(Frame);

  compute() {
    const frame = this.out.allocateTensor().unwrap();
    frame.data.fill(this.in.receiveData().unwrap());
    return this.out.emit(frame);
  }
}

class Negate extends Operator {
  in = new Input(t.tensor({ dtype: 'f64' }));
  same = new Output(t.tensor({ dtype: 'f64' }), { forwards: [this.in] });
  negated = new Output(Frame);

  compute() {
    const frame = this.in.receiveData().unwrap();
    const negated = this.negated.allocateTensor().unwrap();
    negated.data.fill(-1 - frame.data[0]);
    this.negated.emit(negated).unwrap();
    return this.same.emit(frame);
  }
}

class Keep extends Operator {
  constructor(type, keep, sleepMs) {
    super();
    this.in = new Input(type);
    Object.assign(this, { keep, sleepMs });
  }

  compute(ctx) {
    this.keep(this.in.receive().unwrap(), ctx.clock.now());
    if (this.sleepMs) return ctx.sleep(ms(this.sleepMs));
  }

  finish(ctx) {
    this.keep(undefined, ctx.clock.now());
  }
}

/** Adds each sample to what came back for the one before. */
class Accumulate extends Operator {
  in = new Input(t.f64);
  back = new Input(Result);
  out = new Output(t.f64);

  contract() {
    return new Contract()
      .trigger(onEach(this.in))
      .input(this.back, previous({ value: 0, sequence: 0, thread: 0, gain: 0 }));
  }

  compute() {
    return this.out.emit(this.in.receiveData().unwrap() + this.back.receiveData().unwrap().value);
  }
}

class Rig extends Graph {
  in = new Input(t.f64);
  out = new Output(Result);

  compose() {
    const work = this.replicate(Work, 'work', { replicas: 2 }, {});
    this.exportInput(this.in, work.in);
    this.exportOutput(this.out, work.out);
  }
}

export default (args) => {
  const { replicas = 2, sources = [{ count: 0 }], streams, work = {}, flow, sinkMs } = args;
  const defaultClock = args.simulated ? new SimulatedClock() : new RealtimeClock();
  const graph = new Graph('replicas', { defaultClock });
  graph.seen = {};
  const keep = (name, output, read = (data) => data) => {
    const seen = { values: [], times: [], at: [], endedAt: undefined };
    const note = (sample, now) => {
      if (sample === undefined) return void Object.assign(seen, { endedAt: now });
      seen.values.push(read(sample.data));
      seen.times.push(sample.captureTime);
      seen.at.push(now);
    };
    graph.seen[name] = seen;
    graph.addFlow(output, graph.op(Keep, name, output.type, note, sinkMs).in);
  };
  const counts = sources.map((source, index) => graph.op(Count, `count${index}`, source));
  if (args.embedded) {
    const rig = graph.embed(Rig, 'rig');
    graph.addFlow(counts[0].out, rig.in);
    graph.partition('side', [rig]);
    keep('out0', rig.out);
  } else if (args.loop) {
    const sum = graph.op(Accumulate, 'sum');
    const stage = graph.replicate(Work, 'work', { replicas }, work);
    graph.addFlow(counts[0].out, sum.in);
    graph.addFlow(sum.out, stage.in);
    graph.addFlow(stage.out, sum.back, { feedback: true });
    keep('out0', stage.out);
  } else if (args.tensors) {
    const paint = graph.op(Paint, 'paint');
    const stage = graph.replicate(Negate, 'work', { replicas });
    const painted = new Set();
    graph.addFlow(counts[0].out, paint.in);
    graph.addFlow(paint.out, stage.in);
    keep('painted', paint.out, ({ data }) => painted.add(data.buffer).size);
    keep('same', stage.same, ({ data }) => [data[3], painted.has(data.buffer)]);
    keep('negated', stage.negated, ({ data }) => data[3]);
  } else {
    const stage = graph.replicate(Work, 'work', { replicas, streams }, work);
    const at = (port, index) => (streams ? port[index] : port);
    for (const [index, count] of counts.entries()) {
      graph.addFlow(count.out, at(stage.in, index), flow);
      keep(`out${index}`, at(stage.out, index));
      keep(`copies${index}`, at(stage.copies, index));
    }
  }
  return graph;
};
