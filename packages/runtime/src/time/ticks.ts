/** Sums of multiples of this many nanoseconds stay exact for 18 years. */
const GRAIN = 64;

/**
 * The times of a periodic trigger. Each is worked out from its number, so none drifts. The period is
 * split into an exact part and a small one, since a product with the whole of it is a nanosecond out
 * within weeks, and ticks at 10 Hz would then miss those at 30 Hz.
 */
export class Ticks {
  private readonly coarse: number;
  private readonly fine: number;
  private coarseOrigin = Number.NaN;
  private fineOrigin = Number.NaN;

  constructor(private readonly periodNs: number) {
    // Rounding undoes the error of two divisions, which gives the rate as it was written.
    const hz = Number((1e9 / periodNs).toPrecision(15));
    const isRate = !Number.isInteger(periodNs) && 1e9 / hz === periodNs;
    this.fine = isRate ? (1e9 % (GRAIN * hz)) / hz : periodNs % GRAIN;
    this.coarse = Math.round(periodNs - this.fine);
  }

  /** Sets the time of tick 0. */
  startAt(origin: number): void {
    this.fineOrigin = origin % GRAIN;
    this.coarseOrigin = origin - this.fineOrigin;
  }

  timeOf(tick: number): number {
    return this.coarseOrigin + tick * this.coarse + Math.round(this.fineOrigin + tick * this.fine);
  }

  /** About how many periods have passed by a time; rounding can put it one out, either way. */
  periodsUntil(time: number): number {
    return Math.floor((time - this.coarseOrigin - this.fineOrigin) / this.periodNs);
  }
}
