import type { ExecutionContext, Outcome, PayloadType, Received } from '@hsdk/graph';
import { checkFunction } from '../arguments.ts';
import type { SinkClass } from '../shapes.ts';
import { isThenable } from '../thenable.ts';
import { CallerSink } from './ports.ts';

/**
 * Calls `fn` with each value, whose capture time is `ctx.activationTime`. A promise that it returns
 * holds the next value back. A tensor is only lent for the call: `clone()` it to keep it.
 */
export function callback<P extends PayloadType>(
  type: P,
  fn: (value: Received<P>, ctx: ExecutionContext) => unknown,
): SinkClass<P> {
  checkFunction("callback's second argument", fn);
  return class Callback extends CallerSink<P> {
    constructor() {
      super(type);
    }

    compute(ctx: ExecutionContext): Outcome {
      const result = fn(this.in.receiveData().unwrap(), ctx);
      if (isThenable(result)) return settle(result);
    }
  };
}

/** Drops the promise's value, which the runtime might take for a `Result`. */
async function settle(promise: PromiseLike<unknown>): Promise<void> {
  await promise;
}
