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
  RealtimeClock,
  t,
} from '@hsdk/graph';

/** What the graph is loaded with. */
export interface SoakArgs {
  readonly topic: string;
  readonly durationNs: number;
  /** Shared memory: the latest latencies in nanoseconds, written round and round. */
  readonly latencies: Float64Array;
}

const Frame = t.tensor({ dtype: 'u32', shape: [256] });
const BURST = 16;

/** Sends numbered frames at 500 Hz, and a burst five times a second. */
class Camera extends Operator {
  readonly out = new Output(Frame, { maxEmitsPerCompute: BURST });
  private ticks = 0;
  private sent = 0;

  constructor(private readonly durationNs: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(500) }));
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
    if (data.some((it) => it !== number)) throw new Error(`frame ${number} was overwritten`);
    if (number % 1000 !== 999) return this.out.emit(number);
    return ctx.sleep(ms(80)).then(() => this.out.emit(number));
  }
}

/** Fails the run at a number that is missing or out of order. */
class Check extends Operator {
  readonly in = new Input(t.u32);
  private next = 0;

  constructor(private readonly latencies: Float64Array) {
    super();
  }

  compute(ctx: ExecutionContext): void {
    const number = this.in.receiveData().unwrap();
    if (number !== this.next) throw new Error(`got frame ${number} in place of ${this.next}`);
    this.latencies[this.next++ % this.latencies.length] = ctx.clock.now() - ctx.activationTime;
  }
}

export default function soakGraph({ topic, durationNs, latencies }: SoakArgs): Graph {
  const graph = new Graph('soak', { defaultClock: new RealtimeClock() });
  const read = graph.op(Read, 'read');
  graph.addFlow(graph.op(Camera, 'camera', durationNs).out, read.in, { queueDepth: 2 * BURST });
  graph.addFlow(read.out, graph.exportTopic(topic, t.u32, { name: 'numbers' }));
  const check = graph.op(Check, 'check', latencies);
  graph.addFlow(graph.importTopic(topic, t.u32, { name: 'echo' }), check.in);
  graph.partition('worker', [read]);
  return graph;
}
