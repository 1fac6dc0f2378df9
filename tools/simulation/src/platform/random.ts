/** Marsaglia's xorshift generator, for the many small choices of one run. */
export class Random {
  private state: number;

  constructor(seed: number) {
    // Spreads small seeds over all the bits. The state must never be 0.
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** From 0 up to 1. */
  fraction(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 0) / 2 ** 32;
  }

  chance(percent: number): boolean {
    return percent > 0 && this.fraction() * 100 < percent;
  }

  among<T>(values: readonly T[]): T {
    return values[Math.floor(this.fraction() * values.length)];
  }
}
