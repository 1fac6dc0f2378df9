import type { Duration } from '../time/units.ts';

/** A missing-data policy that can follow `reuseLast`: `skip()` or `safeDefault()`. */
export type FinalPolicy<T = never> =
  { readonly kind: 'skip' } | { readonly kind: 'safeDefault'; readonly value: T | undefined };

/** What happens when an input's selector finds nothing. */
export type MissingPolicy<T = never> =
  | FinalPolicy<T>
  | {
      readonly kind: 'reuseLast';
      readonly maxAge: Duration;
      readonly otherwise: FinalPolicy<T> | undefined;
    };

/** When the selector finds nothing, the operator does not run for this sample or tick. */
export function skip(): FinalPolicy {
  return { kind: 'skip' };
}

/**
 * When the selector finds nothing, the operator runs anyway, with `ctx.degraded` set. Reading the
 * input gives `value`, or `InputEmpty` without one.
 */
export function safeDefault<T = never>(value?: T): FinalPolicy<T> {
  return { kind: 'safeDefault', value };
}

/**
 * When the selector finds nothing, uses the newest earlier sample, if it is no older than `maxAge`.
 * If there is none, `otherwise` applies.
 */
export function reuseLast<T = never>(options: {
  readonly maxAge: Duration;
  readonly otherwise?: FinalPolicy<T>;
}): MissingPolicy<T> {
  return { ...options, kind: 'reuseLast', otherwise: options?.otherwise };
}
