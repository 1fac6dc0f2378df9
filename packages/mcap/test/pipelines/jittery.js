// A live pipeline in which no two runs are alike: random values, threads, drops and async work.
import { setTimeout as delay } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import {
  Contract,
  drainAll,
  Graph,
  hz,
  Inbox,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  onNotified,
  Param,
  RealtimeClock,
  reuseLast,
  safeDefault,
  t,
} from '@hsdk/graph';

const Imu = t.struct('Imu', { ok: t.bool, turn: t.f64, force: t.array(t.f32, 3) });
const Frame = t.tensor({ dtype: 'u8', shape: [12, 16, 3] });
const Boxes = t.message('Boxes');
const Fused = t.struct('Fused', { total: t.f64, shed: t.u32, stamp: t.i64 });
const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

/** What the sink of this thread's latest run got, and how many sensors this thread has started. */
// It is global because the test runner loads this module apart from Node's own loader.
globalThis.jitterySeen ??= { samples: [], sensors: 0 };
export const seen = globalThis.jitterySeen;

class Gyro extends Operator {
  out = new Output(Imu);
  contract() {
    return new Contract().trigger(onClock({ rate: hz(1000) })).completeAfter(100);
  }
  compute(ctx) {
    const sample = { ok: true, turn: Math.random(), force: [Math.random(), 0.1, 9.8] };
    return this.out.emit(sample, ctx.activationTime - Math.random() * 2e6);
  }
}

class Camera extends Operator {
  frames = new Inbox({ capacity: 4, onFull: 'dropOldest' });
  out = new Output(Frame);
  contract() {
    return new Contract().trigger(onNotified(this.frames));
  }
  start(ctx) {
    seen.sensors++;
    void (async () => {
      for (let frame = 0; frame < 50 && !ctx.signal.aborted; frame++) {
        await delay(Math.random() * 3);
        this.frames.push(Math.random() * 256);
      }
      this.frames.close();
    })();
  }
  compute() {
    const frame = this.out.allocateTensor().unwrap();
    frame.data.fill(this.frames.receiveData().unwrap());
    return this.out.emit(frame);
  }
}

class Detect extends Operator {
  frame = new Input(Frame);
  out = new Output(Boxes);
  async compute(ctx) {
    await delay(Math.random() * 5);
    const { data, sequence } = this.frame.receive().unwrap();
    return this.out.emit({ sum: crc32(data.data), sequence, at: ctx.clock.now() });
  }
}

class Fuse extends Operator {
  boxes = new Input(Boxes);
  nearest = new Input(Imu);
  all = new Input(Imu);
  out = new Output(Fused, { onFull: 'refuse' });
  gain = new Param(anything, { default: 1, mutable: 'runtime' });
  total = 0;
  shed = 0;
  contract() {
    const otherwise = safeDefault({ ok: false, turn: -1, force: [0, 0, 0] });
    return new Contract()
      .trigger(onEach(this.boxes))
      .input(this.nearest, latestWithin({ maxAge: ms(0.5) }))
      .onMissing(this.nearest, reuseLast({ maxAge: ms(1), otherwise }))
      .input(this.all, drainAll());
  }
  compute(ctx) {
    const { sum, sequence, at } = this.boxes.receiveData().unwrap();
    const batch = this.all.receiveBatch().unwrap();
    this.total += this.gain.value * this.nearest.receiveData().unwrap().turn + Number(ctx.degraded);
    this.total += (sum + sequence + at + batch.from) % 7;
    this.total += this.nearest.state.length + (this.nearest.reason?.length ?? 0);
    for (const { force } of batch) this.total = this.total * 0.9 + force[0];
    const stamp = ctx.clock.toEpochNs(ctx.clock.now());
    if (!this.out.emit({ total: this.total, shed: this.shed, stamp }).ok) this.shed++;
  }
}

class Sink extends Operator {
  in = new Input(Fused);
  start() {
    seen.samples = [];
  }
  async compute() {
    seen.samples.push(this.in.receive().unwrap());
    await delay(Math.random() * 10);
  }
}

export default function compose({ threads = true }) {
  const graph = new Graph('jittery', { defaultClock: new RealtimeClock() });
  const [gyro, camera] = [graph.op(Gyro, 'gyro'), graph.op(Camera, 'camera')];
  const [detect, fuse, sink] = [
    graph.op(Detect, 'detect'),
    graph.op(Fuse, 'fuse'),
    graph.op(Sink, 'sink'),
  ];
  graph.addFlow(camera.out, detect.frame, { queueDepth: 1, queuePolicy: 'dropOldest' });
  graph.addFlow(detect.out, fuse.boxes);
  graph.addFlow(gyro.out, fuse.nearest);
  graph.addFlow(gyro.out, fuse.all);
  graph.addFlow(fuse.out, sink.in, { queueDepth: 1 });
  if (threads) {
    graph.partition('imu', [gyro]);
    graph.partition('vision', [detect]);
  }
  return graph;
}
