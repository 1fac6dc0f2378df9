import {
  Contract,
  type ExecutionContext,
  Graph,
  hz,
  Input,
  ms,
  Operator,
  type Outcome,
  Output,
  onClock,
  onEach,
  previous,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { map } from '@hsdk/operators';

/** What the graph is loaded with. */
export interface SoakArgs {
  readonly topic: string;
  readonly durationNs: number;
  /** Shared memory: the latest latencies in nanoseconds, written round and round. */
  readonly latencies: Float64Array;
}

/** 64 KiB, the smallest tensor that a topic carries in shared memory. */
const Frame = t.tensor({ dtype: 'u32', shape: [16_384] });
const BURST = 16;

/** Sends numbered frames at 200 Hz, and a burst twice a second. */
class Camera extends Operator {
  readonly out = new Output(Frame, { maxEmitsPerCompute: BURST });
  private ticks = 0;
  private sent = 0;

  constructor(private readonly durationNs: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(200) }));
  }

  compute(ctx: ExecutionContext): void {
    for (let left = ++this.ticks % 100 === 0 ? BURST : 1; left > 0; left--) {
      const frame = this.out.allocateTensor().unwrap();
      frame.data.fill(this.sent++);
      this.out.emit(frame, ctx.clock.now()).unwrap();
    }
    if (ctx.activationTime >= this.durationNs) ctx.complete();
  }
}

/** Reads a frame's number, and stalls now and then for long enough to fill its queue. */
class Read extends Operator {
  readonly in = new Input(Frame);
  readonly out = new Output(t.u32);

  compute(ctx: ExecutionContext): Outcome {
    const { data } = this.in.receiveData().unwrap();
    const [number] = data;
    if (data[data.length - 1] !== number) throw new Error(`frame ${number} was overwritten`);
    if (number % 1000 !== 999) return this.out.emit(number);
    return ctx.sleep(ms(80)).then(() => this.out.emit(number));
  }
}

/** Fails the run at a number that is missing or out of order. The one it expects comes round a loop. */
class Check extends Operator {
  readonly in = new Input(t.u32);
  readonly expected = new Input(t.u32);
  readonly seen = new Output(t.u32);

  constructor(private readonly latencies: Float64Array) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onEach(this.in)).input(this.expected, previous(0));
  }

  compute(ctx: ExecutionContext): Outcome {
    const number = this.in.receiveData().unwrap();
    const expected = this.expected.receiveData().unwrap();
    if (number !== expected) throw new Error(`got frame ${number} in place of ${expected}`);
    this.latencies[number % this.latencies.length] = ctx.clock.now() - ctx.activationTime;
    return this.seen.emit(number);
  }
}

/** camera → a topic in shared memory → two replicas → a feedback loop that crosses threads. */
export default function soakGraph({ topic, durationNs, latencies }: SoakArgs): Graph {
  const graph = new Graph('soak', { defaultClock: new RealtimeClock() });
  const camera = graph.op(Camera, 'camera', durationNs);
  const read = graph.replicate(Read, 'read', { replicas: 2 });
  const check = graph.op(Check, 'check', latencies);
  const increment = graph.op(
    map(t.u32, t.u32, (number) => number + 1),
    'increment',
  );
  const depth = { queueDepth: 2 * BURST };
  graph.addFlow(camera.out, graph.exportTopic(topic, Frame, { name: 'sent' }), depth);
  graph.addFlow(graph.importTopic(topic, Frame, { name: 'received' }), read.in, depth);
  graph.addFlow(read.out, check.in);
  graph.addFlow(check.seen, increment.in);
  graph.addFlow(increment.out, check.expected, { feedback: true });
  graph.partition('worker', [increment]);
  return graph;
}
