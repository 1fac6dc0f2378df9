import { compile } from '@hsdk/compile';
import {
  Contract,
  type ExecutionContext,
  Graph,
  Input,
  Operator,
  Output,
  onReady,
  type PayloadType,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { ipc } from '@hsdk/ipc';
import { nats } from '@hsdk/nats';
import { type RunSession, runAsync } from '@hsdk/runtime';
import { stamp } from '../threads/frames.ts';
import { Sample, scratchSample } from '../threads/sample.ts';

/** Where a contender's topics are. */
export interface Place {
  readonly uri: string;
  readonly directory: string;
}

/** A frame of so many bytes. */
export const frameType = (bytes: number): PayloadType => t.tensor({ dtype: 'u8', shape: [bytes] });

/** Emits `count` numbered structs or, given `bytes`, frames whose ends are numbered. */
export class Numbers extends Operator {
  readonly out: Output;
  private readonly sample = Sample.create();
  private next = 0;

  constructor(
    private readonly count: number,
    private readonly bytes?: number,
  ) {
    super();
    this.out = new Output(bytes ? frameType(bytes) : Sample);
    Object.assign(this.sample, scratchSample());
  }

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(this.count);
  }

  compute(): void {
    if (this.bytes) {
      const loan = this.out.allocateTensor().unwrap() as { data: Uint8Array };
      stamp(loan.data, this.next++);
      this.out.emit(loan).unwrap();
    } else {
      this.sample.index = this.next++;
      this.out.emit(this.sample).unwrap();
    }
  }
}

/** Gives each value, borrowed, to a function, and emits what that returns. */
export class Step extends Operator {
  readonly in: Input;
  readonly out = new Output(Sample);

  constructor(
    type: PayloadType,
    private readonly step: (value: never, ctx: ExecutionContext) => Sample | undefined,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(ctx: ExecutionContext): void {
    const next = this.step(this.in.selectedSample().unwrap().data as never, ctx);
    if (next) this.out.emit(next).unwrap();
  }
}

/** Composes a graph and starts it. */
export function startGraph(
  name: string,
  { directory }: Place,
  compose: (graph: Graph) => void,
): RunSession {
  const graph = new Graph(name, { defaultClock: new RealtimeClock() });
  compose(graph);
  return runAsync(compile(graph), { transports: [ipc({ directory }), nats()] });
}
