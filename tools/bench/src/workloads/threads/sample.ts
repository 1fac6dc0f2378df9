import { type Infer, t } from '@hsdk/graph';

const { f64 } = t;

/** Eight doubles: 64 bytes. */
export const Sample = t.struct('Sample', {
  index: f64,
  sentUs: f64,
  a: f64,
  b: f64,
  c: f64,
  d: f64,
  e: f64,
  f: f64,
});
export type Sample = Infer<typeof Sample>;

/** A sample to fill in and send, again and again. */
export function scratchSample(): Sample {
  return { index: 0.5, sentUs: 0.5, a: 0.5, b: 1.5, c: 2.5, d: 3.5, e: 4.5, f: 5.5 };
}

/** Where a receiver leaves its results. */
export const slots = { hash: 0, firstUs: 1, lastUs: 2, count: 3 } as const;

/** Folds a value into a hash that any lost, repeated or reordered value changes. */
export function fold(hash: number, value: number): number {
  return (Math.imul(hash, 31) + value) | 0;
}
