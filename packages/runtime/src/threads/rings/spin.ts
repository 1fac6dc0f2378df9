/** Spins only for as long as that pays. On a core that the other thread needs, it never does. */
export class Backoff {
  private penalty = 0;
  private skips = 0;

  /** After spins in vain, up to `maxSkips` chances go without one. */
  constructor(private readonly maxSkips: number) {}

  allows(): boolean {
    if (this.skips === 0) return true;
    this.skips--;
    return false;
  }

  note(paid: boolean): void {
    this.skips = paid ? 0 : this.penalty;
    this.penalty = paid ? 0 : Math.min(2 * this.penalty + 1, this.maxSkips);
  }
}

/** How many gaps in a row may be irregular before the rate is taken to have changed. */
const MAX_IRREGULAR = 4;

/** When news has come, and so when more may. Times are of `performance.now()`. */
export class ArrivalRate {
  lastMs = Number.NEGATIVE_INFINITY;
  periodMs = Number.NaN;
  /** Rises with each gap that is regular, and falls with each that is not. */
  private confidence = 0;

  /** NaN unless news has been coming at a steady rate. */
  get nextMs(): number {
    return this.confidence > 1 ? this.lastMs + this.periodMs : Number.NaN;
  }

  note(nowMs: number): void {
    const gapMs = nowMs - this.lastMs;
    this.lastMs = nowMs;
    if (Math.abs(gapMs - this.periodMs) < gapMs / 8) {
      this.periodMs += (gapMs - this.periodMs) / 8;
      this.confidence = Math.min(this.confidence + 1, MAX_IRREGULAR + 1);
    } else if (this.confidence > 0) {
      this.confidence--;
    } else {
      this.periodMs = gapMs;
    }
  }
}
