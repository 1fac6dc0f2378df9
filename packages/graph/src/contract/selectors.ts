import type { Duration } from '../time/units.ts';

/** Which samples of a side input an activation gets. All bounds are inclusive. */
export type Selector<T = never> =
  | { readonly kind: 'exact' }
  | { readonly kind: 'latestWithin'; readonly maxAge: Duration }
  | { readonly kind: 'nearestWithin'; readonly maxSkew: Duration }
  | { readonly kind: 'drainAll' }
  | { readonly kind: 'previous'; readonly value: T | undefined }
  | { readonly kind: 'bracketedWindow'; readonly lookbehind: number; readonly lookahead: number };

/** The newest sample captured exactly at the activation's time. */
export function exact(): Selector {
  return { kind: 'exact' };
}

/** The newest sample captured at or before the activation's time, if no older than `maxAge`. */
export function latestWithin(options: { readonly maxAge: Duration }): Selector {
  return { kind: 'latestWithin', maxAge: options?.maxAge };
}

/** The sample closest to the anchor's time, within `maxSkew` either way. For `onWindow` only. */
export function nearestWithin(options: { readonly maxSkew: Duration }): Selector {
  return { kind: 'nearestWithin', maxSkew: options?.maxSkew };
}

/** As a batch, every sample captured at or before the activation's time that none has had yet. */
export function drainAll(): Selector {
  return { kind: 'drainAll' };
}

/**
 * One sample for each activation, in order and one step behind: the first activation gets `initial`,
 * or else `InputEmpty`, and each later one waits for the next sample. It keeps a loop in lock-step.
 */
export function previous<T = never>(initial?: T): Selector<T> {
  return { kind: 'previous', value: initial };
}

/**
 * As a batch, the samples from the previous anchor's time to this one's, with `lookbehind` before
 * and `lookahead` after them (1 each unless given). For `onWindow` only.
 */
export function bracketedWindow(
  options: { readonly lookbehind?: number; readonly lookahead?: number } = {},
): Selector {
  const { lookbehind = 1, lookahead = 1 } = options ?? {};
  return { ...options, kind: 'bracketedWindow', lookbehind, lookahead };
}
