/** A log time as its two halves, which are exact and, unlike a bigint, cost no allocation. */
export interface LogTime {
  readonly high: number;
  readonly low: number;
}

export function logTimeOf(ns: bigint): LogTime {
  return { high: Number(ns >> 32n), low: Number(ns & 0xffff_ffffn) };
}

export function nsOf({ high, low }: LogTime): bigint {
  return (BigInt(high) << 32n) + BigInt(low);
}

/** Nanoseconds from `b` to `a`: exact up to 104 days, and always of the right sign. */
export function since(a: LogTime, b: LogTime): number {
  return (a.high - b.high) * 2 ** 32 + (a.low - b.low);
}
