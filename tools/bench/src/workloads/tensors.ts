import {
  type ExecutionContext,
  Input,
  Operator,
  type Outcome,
  Output,
  type TensorType,
  t,
} from '@hsdk/graph';
import { type Checksum, checksumOf } from './checksum.ts';
import { CountedSource } from './integers.ts';
import type { Compose } from './pipeline.ts';

/** A 1080p RGB frame: 6.2 MB. */
export const fullHd = [1080, 1920, 3];

class Frames extends CountedSource {
  readonly out: Output<TensorType<'u8'>>;

  constructor(count: number, shape: readonly number[]) {
    super(count);
    this.out = new Output(t.tensor({ dtype: 'u8', shape }));
  }

  compute(): Outcome {
    const index = this.index++;
    const frame = this.out.allocateTensor().unwrap();
    frame.data[0] = index;
    return this.out.emit(frame, index * 1e6);
  }
}

class FirstByte extends Operator {
  readonly in = new Input(t.tensor({ dtype: 'u8' }));

  constructor(private readonly sum: Checksum) {
    super();
  }

  compute(ctx: ExecutionContext): void {
    this.sum.add(this.in.receiveData().unwrap().data[0], ctx.activationTime);
  }
}

/** Pooled tensors from a source to a sink. Each touches one byte, so the rest is the runtime's. */
export function tensorFlow(count: number, shape: readonly number[]): Compose {
  return (graph, sum) => {
    const source = graph.op(Frames, 'source', count, shape);
    graph.addFlow(source.out, graph.op(FirstByte, 'sink', sum).in);
  };
}

/** The checksum of `count` samples that each carry the low byte of their index. */
export function expectedBytes(count: number): object {
  return checksumOf(count, (sum, index) => sum.add(index & 255, index * 1e6));
}
