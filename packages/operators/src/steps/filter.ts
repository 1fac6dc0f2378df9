import { OK, type Result, throwIfFailure } from '@hsdk/diagnostics';
import type { ExecutionContext, Outcome, PayloadType, Received } from '@hsdk/graph';
import { check } from '../arguments.ts';
import type { Step } from '../operator-types.ts';
import { isThenable } from '../thenable.ts';
import { StepOperator } from './step-operator.ts';

/** Passes on the samples for which `keep` is true. It may be async. */
export function filter<P extends PayloadType>(
  type: P,
  keep: (value: Received<P>, ctx: ExecutionContext) => boolean | PromiseLike<boolean>,
): new () => Step<P> {
  check.function("filter's second argument", keep);
  return class Filter extends StepOperator<P> {
    constructor() {
      super(type, type);
    }

    compute(ctx: ExecutionContext): Outcome {
      const value = this.in.receiveData().unwrap();
      const passes = keep(value, ctx);
      if (isThenable(passes)) return this.passLater(value, passes, ctx);
      return throwIfFailure(passes) ? this.out.emit(value) : OK;
    }

    private async passLater(
      value: Received<P>,
      passes: PromiseLike<boolean>,
      ctx: ExecutionContext,
    ): Promise<Result> {
      const result = throwIfFailure(await passes) ? this.out.emit(value) : OK;
      return result.ok || !ctx.signal.aborted ? result : OK;
    }
  };
}
