/** After failed spins, up to this many chances to spin are skipped. */
const MAX_SKIPS = 128;

/** Allows spinning only while it succeeds. It never does on a core that the other thread needs. */
export class Backoff {
  private penalty = 0;
  private skips = 0;

  allows(): boolean {
    if (this.skips === 0) return true;
    this.skips--;
    return false;
  }

  note(succeeded: boolean): void {
    this.skips = succeeded ? 0 : this.penalty;
    this.penalty = succeeded ? 0 : Math.min(2 * this.penalty + 1, MAX_SKIPS);
  }
}

/** How many gaps in a row may be irregular before the rate is taken to have changed. */
const MAX_IRREGULAR = 4;

/** Predicts the next update from the earlier ones. Times are of `performance.now()`. */
export class ArrivalRate {
  lastMs = Number.NEGATIVE_INFINITY;
  periodMs = Number.NaN;
  /** Rises with each gap that is regular, and falls with each that is not. */
  private confidence = 0;

  /** NaN unless updates have been coming at a steady rate. */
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
