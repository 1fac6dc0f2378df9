/**
 * Gives the items of each batch one at a time. An async generator would do, but takes three promise
 * turns for each item where this takes one.
 */
export class Unbatched<T> implements AsyncIterableIterator<T> {
  private items: readonly T[] = [];
  private index = 0;
  /** Shared by overlapping calls of `next()`, so that none replaces a batch that is unread. */
  private refilling: Promise<boolean> | undefined = undefined;

  /**
   * `interrupt` makes the batches end. Their own `finally` cannot: a generator queues `return()` behind
   * a pending `next()`, and runs nothing if it has not begun.
   */
  constructor(
    private readonly batches: AsyncGenerator<readonly T[], void>,
    private readonly interrupt: () => void,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorResult<T>> {
    if (this.index < this.items.length) {
      return Promise.resolve({ done: false, value: this.items[this.index++] });
    }
    this.refilling ??= this.refill();
    return this.refilling.then((more) => (more ? this.next() : { done: true, value: undefined }));
  }

  async return(): Promise<IteratorResult<T>> {
    this.items = [];
    this.interrupt();
    await this.batches.return();
    return { done: true, value: undefined };
  }

  private async refill(): Promise<boolean> {
    const step = await this.batches.next();
    if (step.done) return false;
    this.items = step.value;
    this.index = 0;
    this.refilling = undefined;
    return true;
  }
}
