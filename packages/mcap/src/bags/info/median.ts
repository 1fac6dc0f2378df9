const MAX_KEPT = 4096;

/** A median in bounded memory: of all the values, or of every second, fourth and so on. */
export class Median {
  private kept: number[] = [];
  private count = 0;
  private stride = 1;

  add(value: number): void {
    if (this.count++ % this.stride !== 0) return;
    if (this.kept.push(value) < MAX_KEPT) return;
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  /** Null with no values. */
  get value(): number | null {
    return Float64Array.from(this.kept).sort()[this.kept.length >> 1] ?? null;
  }
}
