const HALF = 2 ** 32;

/** A 64-bit count of nanoseconds as its two halves, which are exact and cost no allocation. */
export interface StampHalves {
  /** The upper 32 bits, with the sign. */
  readonly high: number;
  /** The lower 32 bits. */
  readonly low: number;
}

/** The stamp as a bigint. */
export function joinStamp({ high, low }: StampHalves): bigint {
  return (BigInt(high) << 32n) + BigInt(low);
}

/** Nanoseconds from `from` to `to`: exact up to 104 days, and always of the right sign. */
export function nsBetween(from: StampHalves, to: StampHalves): number {
  return (to.high - from.high) * HALF + (to.low - from.low);
}

/** A stamp that can be set for every sample, where a bigint would be allocated each time. */
export class SplitStamp implements StampHalves {
  // Both start as NaN, so that V8 holds them as doubles.
  high = Number.NaN;
  low = Number.NaN;

  /** Splits a bigint. */
  static of(ns: bigint): StampHalves {
    const stamp = new SplitStamp();
    stamp.high = Number(ns >> 32n);
    stamp.low = Number(ns & 0xffff_ffffn);
    return stamp;
  }

  /** Sets it to whole nanoseconds after another stamp, kept within the unsigned range. */
  set(from: StampHalves, ns: number): void {
    const turns = Math.floor(ns / HALF);
    const low = from.low + (ns - turns * HALF);
    const carry = +(low >= HALF);
    const high = from.high + turns + carry;
    this.high = Math.min(Math.max(high, 0), HALF - 1);
    this.low = this.high === high ? low - carry * HALF : 0;
  }
}
