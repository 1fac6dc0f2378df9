/** A queue that grows as it must, and uses its records again. */
export class Fifo<T> {
  length = 0;
  private records: T[] = [];
  private head = 0;

  constructor(private readonly create: () => T) {}

  get first(): T | undefined {
    return this.length > 0 ? this.records[this.head] : undefined;
  }

  get last(): T | undefined {
    return this.length > 0 ? this.at(this.length - 1) : undefined;
  }

  at(index: number): T {
    return this.records[(this.head + index) % this.records.length];
  }

  /** Adds a record at the end, for the caller to fill. It may hold what it held before. */
  push(): T {
    if (this.length === this.records.length) this.grow();
    return this.at(this.length++);
  }

  drop(count = 1): void {
    this.length -= count;
    this.head = this.length === 0 ? 0 : (this.head + count) % this.records.length;
  }

  /** Apart from `push`, each call of which would otherwise allocate this closure's scope. */
  private grow(): void {
    const { length } = this;
    const grown = { length: Math.max(1, 2 * length) };
    this.records = Array.from(grown, (_, at) => (at < length ? this.at(at) : this.create()));
    this.head = 0;
  }
}
