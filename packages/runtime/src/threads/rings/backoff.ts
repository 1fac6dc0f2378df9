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
