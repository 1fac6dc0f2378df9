import { OK, type Result, throwIfFailure } from '@hsdk/diagnostics';
import type {
  Emitted,
  ExecutionContext,
  Outcome,
  Output,
  PayloadType,
  Received,
} from '@hsdk/graph';
import { check } from '../arguments.ts';
import type { Step } from '../operator-types.ts';
import { isThenable } from '../thenable.ts';
import { StepOperator } from './step-operator.ts';

/** Makes one value from another. To make a tensor, fill and return a loan from `pool`. */
export type MapFunction<In extends PayloadType, Out extends PayloadType> = (
  value: Received<In>,
  ctx: ExecutionContext,
  pool: Pick<Output<Out>, 'allocateTensor'>,
) => Emitted<Out> | PromiseLike<Emitted<Out>>;

/** Emits `fn(value)` for each sample, with that sample's capture time. Async calls run one at a time. */
export function map<In extends PayloadType, Out extends PayloadType>(
  from: In,
  to: Out,
  fn: NoInfer<MapFunction<In, Out>>,
): new () => Step<In, Out> {
  check.function("map's third argument", fn);
  return class MapValues extends StepOperator<In, Out> {
    constructor() {
      super(from, to);
    }

    compute(ctx: ExecutionContext): Outcome {
      const result = fn(this.in.receiveData().unwrap(), ctx, this.out);
      return isThenable(result)
        ? emitLater(this.out, result, ctx)
        : this.out.emit(throwIfFailure(result));
    }
  };
}

async function emitLater<P extends PayloadType>(
  out: Output<P>,
  pending: PromiseLike<Emitted<P>>,
  ctx: ExecutionContext,
): Promise<Result> {
  const result = out.emit(throwIfFailure(await pending));
  return result.ok || !ctx.signal.aborted ? result : OK;
}
