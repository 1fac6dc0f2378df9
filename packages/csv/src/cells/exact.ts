/** The powers of ten that a double holds exactly, for a constant of the module that uses them. */
export function powersOfTen(): Float64Array {
  // With a buffer of its own, the array has a fixed address.
  const powers = new Float64Array(new ArrayBuffer(23 * 8));
  for (const exponent of powers.keys()) powers[exponent] = Number(`1e${exponent}`);
  return powers;
}

/** Splits a double into halves whose products are exact. */
const SPLITTER = 2 ** 27 + 1;

/** What rounding takes from `a * b`, exactly (Dekker, 1971). */
export function productError(a: number, b: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}
