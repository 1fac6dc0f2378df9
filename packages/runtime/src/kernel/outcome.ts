import {
  describeThrown,
  type Failure,
  type ThrownDescription,
  throwIfFailure,
} from '@hsdk/diagnostics';
import { frozenValueHint } from '@hsdk/graph/backend';

/** Whether a callback gave a promise. */
export function isPromise(outcome: unknown): outcome is PromiseLike<unknown> {
  return typeof (outcome as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** Throws what a callback returned in place of throwing. Its value is never data, so `ok: false` will do. */
export function checkOutcome(outcome: unknown): void {
  throwIfFailure(outcome);
  if ((outcome as Failure | undefined)?.ok === false) throw (outcome as Failure).error ?? outcome;
}

/** What a callback threw, with a word of explanation if it tried to change what hsdk froze. */
export function describeFailure(error: unknown): ThrownDescription & { readonly message?: string } {
  const thrown = describeThrown(error);
  // The hint is given a stand-in, since what was thrown may throw again when it is looked at.
  const hint =
    thrown.error.name === 'TypeError' && frozenValueHint(new TypeError(thrown.error.message));
  return hint ? { ...thrown, message: `It may have changed a frozen value: ${hint}.` } : thrown;
}
