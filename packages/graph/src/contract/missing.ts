import type { Duration } from '../time/units.ts';

/** A policy that ends the search for a sample. */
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

/** The candidate does not run. */
export function skip(): FinalPolicy {
  return { kind: 'skip' };
}

/** The activation runs with `ctx.degraded`, and the input gives `value`, or else `InputEmpty`. */
export function safeDefault<T = never>(value?: T): FinalPolicy<T> {
  return { kind: 'safeDefault', value };
}

/** The newest earlier sample serves again, if no older than `maxAge`; else `otherwise` applies. */
export function reuseLast<T = never>(options: {
  readonly maxAge: Duration;
  readonly otherwise?: FinalPolicy<T>;
}): MissingPolicy<T> {
  return { ...options, kind: 'reuseLast', otherwise: options?.otherwise };
}
