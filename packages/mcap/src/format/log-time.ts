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

/** A log time that can be set again and again. It starts as NaN, so that V8 holds both halves as doubles. */
export class LogTimeCell implements LogTime {
  high = Number.NaN;
  low = Number.NaN;

  /** Sets it to whole nanoseconds after another, or to the nearest that MCAP's unsigned times can say. */
  set(from: LogTime, ns: number): void {
    const turns = Math.floor(ns / 2 ** 32);
    const low = from.low + (ns - turns * 2 ** 32);
    const carry = +(low >= 2 ** 32);
    const high = from.high + turns + carry;
    this.high = Math.min(Math.max(high, 0), 2 ** 32 - 1);
    this.low = this.high === high ? low - carry * 2 ** 32 : 0;
  }
}
