import type { Duration } from '../time/units.ts';

/**
 * Which samples an activation gets from an input that does not trigger it. All bounds are
 * inclusive.
 */
export type Selector<T = never> =
  | { readonly kind: 'exact' }
  | { readonly kind: 'latestWithin'; readonly maxAge: Duration }
  | { readonly kind: 'nearestWithin'; readonly maxSkew: Duration }
  | { readonly kind: 'drainAll' }
  | { readonly kind: 'previous'; readonly value: T | undefined }
  | { readonly kind: 'bracketedWindow'; readonly lookbehind: number; readonly lookahead: number };

/** Picks the sample that was captured exactly at the activation's time; of several, the last. */
export function exact(): Selector {
  return { kind: 'exact' };
}

/**
 * Picks the newest sample that was captured at or before the activation's time, if it is no older
 * than `maxAge`.
 */
export function latestWithin(options: { readonly maxAge: Duration }): Selector {
  return { kind: 'latestWithin', maxAge: options?.maxAge };
}

/**
 * Picks the sample that was captured closest to the activation's time, at most `maxSkew` before or
 * after it. For `onWindow` only.
 */
export function nearestWithin(options: { readonly maxSkew: Duration }): Selector {
  return { kind: 'nearestWithin', maxSkew: options?.maxSkew };
}

/**
 * Picks a batch: every sample that was captured at or before the activation's time, and that no
 * earlier activation was given.
 */
export function drainAll(): Selector {
  return { kind: 'drainAll' };
}

/**
 * Picks each sample in turn, one activation behind, which keeps a feedback loop in step. The first
 * activation gets `initial`, or `InputEmpty` without one. Each later activation waits for the next
 * sample.
 */
export function previous<T = never>(initial?: T): Selector<T> {
  return { kind: 'previous', value: initial };
}

/**
 * Picks a batch: the samples captured between the previous anchor sample and this one. It adds
 * `lookbehind` samples before those and `lookahead` after them, one each unless given. For
 * `onWindow` only.
 */
export function bracketedWindow(
  options: { readonly lookbehind?: number; readonly lookahead?: number } = {},
): Selector {
  // Without its counts the compiler refuses it, where the defaults would hide the mistake.
  if (typeof options === 'number') return { kind: 'bracketedWindow' } as Selector;
  const { lookbehind = 1, lookahead = 1 } = options ?? {};
  return { ...options, kind: 'bracketedWindow', lookbehind, lookahead };
}
