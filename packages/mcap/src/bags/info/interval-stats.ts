/** An interval this many times the usual one is a gap: one lost message makes it twice as long. */
const GAP_FACTOR = 1.5;

/** How a topic's capture times follow each other, in file order. */
export interface Timing {
  /** How many messages the topic has. */
  readonly messages: number;
  /** The earliest capture time; null with no messages. */
  readonly startNs: bigint | null;
  /** The latest capture time; null with no messages. */
  readonly endNs: bigint | null;
  /** The mean rate between those two; null if they are equal. */
  readonly rateHz: number | null;
  /** The median of the steps forward, to three digits. */
  readonly intervalNs: number | null;
  /** How many steps are over 1.5 times that. */
  readonly gaps: number;
  /** The longest of them, and the capture time before it. */
  readonly longestGap: { readonly afterNs: bigint; readonly lengthNs: number } | null;
  /** How many capture times are before the one that came ahead of them. */
  readonly backwardStamps: number;
  /** The first of them, and how far back it goes. */
  readonly firstBackward: { readonly atNs: bigint; readonly byNs: number } | null;
}

function toThreeDigits(ns: number): number {
  let unit = 1;
  while (ns >= unit * 1000) unit *= 10;
  return Math.round(ns / unit) * unit;
}

/** Sums up capture times in bounded memory. */
export class IntervalStats {
  private messages = 0;
  private last = 0n;
  private start = 0n;
  private end = 0n;
  /** How often each step forward was seen. */
  private readonly steps = new Map<number, number>();
  private longest: Timing['longestGap'] = null;
  private backwardStamps = 0;
  private firstBackward: Timing['firstBackward'] = null;

  add(ns: bigint): void {
    if (this.messages++ === 0) this.start = this.end = this.last = ns;
    if (ns < this.last) {
      this.backwardStamps++;
      this.firstBackward ??= { atNs: ns, byNs: Number(this.last - ns) };
      if (ns < this.start) this.start = ns;
    } else if (ns > this.last) {
      // The way back up from a stray stamp is no gap.
      this.addStep(ns > this.end ? this.end : this.last, ns);
    }
    if (ns > this.end) this.end = ns;
    this.last = ns;
  }

  timing(): Timing {
    const { messages, start, end, backwardStamps, firstBackward } = this;
    const steps = [...this.steps].sort(([a], [b]) => a - b);
    const total = (some: typeof steps): number => some.reduce((sum, [, count]) => sum + count, 0);
    let left = total(steps) / 2;
    const median = steps.find(([, count]) => {
      left -= count;
      return left <= 0;
    })?.[0];
    const gaps = total(steps.filter(([step]) => step > GAP_FACTOR * (median ?? 0)));
    return {
      messages,
      startNs: messages > 0 ? start : null,
      endNs: messages > 0 ? end : null,
      rateHz: end > start ? ((messages - 1) * 1e9) / Number(end - start) : null,
      intervalNs: median ?? null,
      gaps,
      longestGap: gaps > 0 ? this.longest : null,
      backwardStamps,
      firstBackward,
    };
  }

  private addStep(afterNs: bigint, ns: bigint): void {
    const lengthNs = Number(ns - afterNs);
    const step = toThreeDigits(lengthNs);
    this.steps.set(step, (this.steps.get(step) ?? 0) + 1);
    if (lengthNs > (this.longest?.lengthNs ?? 0)) this.longest = { afterNs, lengthNs };
  }
}
