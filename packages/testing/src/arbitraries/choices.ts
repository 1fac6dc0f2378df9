import fc, { type Arbitrary } from 'fast-check';

/**
 * One of `values`, or else, in all but `percent` of the cases, undefined, to which it also shrinks.
 * It is a single draw, which costs far less than `fc.option` around another arbitrary.
 */
export function sometimes<const T extends unknown[]>(
  percent: number,
  ...values: T
): Arbitrary<T[number] | undefined> {
  const blanks = Math.round((values.length * (100 - percent)) / percent);
  return evenly(blanks + values.length).map((index) => values[index - blanks]);
}

/** One of `values`. It shrinks toward the first. */
export function among<const T extends unknown[]>(...values: T): Arbitrary<T[number]> {
  return evenly(values.length).map((index) => values[index]);
}

/** A whole number below `count`, with none of the bias to the ends that would upset the odds. */
export function evenly(count: number): Arbitrary<number> {
  return fc.noBias(fc.nat(count - 1));
}

/** The same object without its undefined fields, so that a failing case prints short. */
export function compact<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept as T;
}
