import type { Failure } from '@hsdk/diagnostics';

/** Whether a callback gave a promise. */
export function isPromise(outcome: unknown): outcome is PromiseLike<unknown> {
  return typeof (outcome as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** Throws the error of a failure that a callback returned, so that both ways of failing are one. */
export function raiseFailure(outcome: unknown): void {
  if ((outcome as Failure | undefined)?.ok === false) throw (outcome as Failure).error;
}

const FROZEN = /read.only property|not extensible|cannot delete property/i;

/** Explains the engine's terse complaint at an attempt to change what hsdk froze. */
export function frozenHint(error: { readonly message: string }): string | undefined {
  return FROZEN.test(error.message)
    ? 'Plain objects and arrays passed to op() are copied and frozen, and so is an emitted message. ' +
        'To get data out of an operator, pass it a function or an instance of a class.'
    : undefined;
}
