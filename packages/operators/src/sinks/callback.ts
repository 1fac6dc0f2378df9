import { throwIfFailure } from '@hsdk/diagnostics';
import type { ExecutionContext, Outcome, PayloadType, Received } from '@hsdk/graph';
import { check } from '../arguments.ts';
import type { SinkClass } from '../operator-types.ts';
import { isThenable } from '../thenable.ts';
import { CallerSink } from './caller-sink.ts';

/**
 * Calls `fn` with each value, whose capture time is `ctx.activationTime`. A promise that it returns
 * holds the next value back, and an `Error` or a failure fails like a throw.
 * A tensor is only lent for the call: `clone()` it to keep it.
 */
export function callback<P extends PayloadType>(
  type: P,
  fn: (value: Received<P>, ctx: ExecutionContext) => unknown,
): SinkClass<P> {
  check.function("callback's second argument", fn);
  return class Callback extends CallerSink<P> {
    constructor() {
      super(type);
    }

    compute(ctx: ExecutionContext): Outcome {
      const result = fn(this.in.receiveData().unwrap(), ctx);
      if (isThenable(result)) return settle(result);
      throwIfFailure(result);
    }
  };
}

/** Keeps the promise's value from the runtime, which would take any `ok: false` for a failure. */
async function settle(promise: PromiseLike<unknown>): Promise<void> {
  throwIfFailure(await promise);
}
