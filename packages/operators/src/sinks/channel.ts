import type { Sample } from '@hsdk/graph';

/** Carries one run's samples to one loop. */
export class Channel {
  /** Whether the loop wants the values alone, which spares making a sample of each. */
  valuesOnly = false;
  private values: unknown[] = [];
  /** Until a loop comes, the first value holds the run, which so cannot end with it unseen. */
  private limit = 1;
  private ended = false;
  private wakeReader: (() => void) | undefined = undefined;
  private wakeWriter: (() => void) | undefined = undefined;

  /** Whether a loop has begun to read. */
  get hasReader(): boolean {
    return this.limit > 1;
  }

  /** From now on it holds values alone. */
  keepValuesOnly(): void {
    this.valuesOnly = true;
    this.values = this.values.map((sample) => (sample as Sample<unknown>).data);
  }

  /** Adds a value. With no room for another, gives a promise that there is. */
  put(value: unknown): Promise<void> | undefined {
    this.values.push(value);
    this.wakeReader?.();
    this.wakeReader = undefined;
    if (this.values.length < this.limit) return undefined;
    return new Promise((resolve) => {
      this.wakeWriter = resolve;
    });
  }

  /** Takes all the values there are, waiting for one if need be. None means the end. */
  async take(readAhead: number): Promise<unknown[]> {
    this.limit = readAhead;
    if (this.values.length === 0 && !this.ended) {
      await new Promise<void>((resolve) => {
        this.wakeReader = resolve;
      });
    }
    const { values } = this;
    this.values = [];
    this.releaseWriter();
    return values;
  }

  /** Ends the wait that `put` gave. */
  releaseWriter(): void {
    this.wakeWriter?.();
  }

  /** No more values will come. */
  end(): void {
    this.ended = true;
    this.wakeReader?.();
  }
}
