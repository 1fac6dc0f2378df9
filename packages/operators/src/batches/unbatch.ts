import { RuntimeError } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  type FixedType,
  Input,
  isTensorType,
  ns,
  Operator,
  Output,
  onAligned,
  type PayloadType,
  type TensorType,
  t,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { Tensor } from '@hsdk/tensor';
import type { Step } from '../operator-types.ts';
import { tokens } from '../tokens.ts';
import { type BatchOptions, type BatchType, batchOf, type OffsetsType } from './batch.ts';
import { copyRow } from './rows.ts';

/** What {@link unbatch} makes. */
export interface Unbatcher<P extends PayloadType, N extends number = number>
  extends Step<BatchType<P, N>, P> {
  /** From the `offsets` of `batch`. */
  readonly offsets: Input<OffsetsType<N>>;
}

/** Emits each element of a batch as a sample of `type`, with the capture time that it had at `batch`. */
export function unbatch<P extends FixedType | TensorType, N extends number>(
  type: P,
  options: BatchOptions<N>,
): new () => Unbatcher<P, N> {
  checkOptions('unbatch', options, ['size']);
  const { size } = options;
  const batchType: PayloadType = batchOf(type, size);
  const offsetsType = t.list(t.f64, size);
  const isTensor = isTensorType(type);

  return class Unbatch extends Operator {
    // Batches are large, and do not wait here: their offsets take the shorter way.
    readonly in = new Input(batchType, { maxQueueDepth: 8 });
    readonly offsets = new Input(offsetsType, { maxQueueDepth: 1024 });
    readonly out = new Output<PayloadType>(type, { maxEmitsPerCompute: size });
    readonly #shape: number[] = [];

    override contract(): Contract {
      // The two streams step back together, so no step is a reason to drop what they hold.
      return new Contract()
        .trigger(onAligned({ ports: [this.in, this.offsets], window: ns(0) }))
        .resetAfter(ns(Number.MAX_SAFE_INTEGER));
    }

    compute(ctx: ExecutionContext): void {
      const offsets = this.offsets.selectedSample().unwrap().data;
      const { data } = this.in.selectedSample().unwrap();
      const length = isTensor ? (data as Tensor).shape[0] : (data as unknown[]).length;
      if (length !== offsets.length) {
        const message = `a batch of ${offsets.length} samples came back with ${length}`;
        throw new RuntimeError('InvalidArgument', message, {
          token: tokens.RUNTIME_BATCH_MISMATCH,
        });
      }
      for (let i = 0; i < length; i++) {
        const value = isTensor
          ? copyRow(data as Tensor, i, this.out, this.#shape)
          : (data as unknown[])[i];
        this.out.emit(value, ctx.activationTime + offsets[i]).unwrap();
      }
    }
  } as unknown as new () => Unbatcher<P, N>;
}
