import { isThenable } from '../thenable.ts';
import type { Cursor } from './cursor.ts';

const stopped: IteratorResult<never> = Object.freeze({ done: true, value: undefined });

/** Reads a cursor for a run. A run awaits a pending `compute()`, so a stop must end the wait. */
export class Puller<T> {
  /** Settles the pull in progress. One listener serves them all: a race for each would leak. */
  private interrupt: ((result: IteratorResult<T>) => void) | undefined = undefined;

  constructor(
    private readonly cursor: Cursor<T>,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.interrupt?.(stopped), { once: true });
  }

  /** The next value. Once the run stops, a pending pull reads as the end. */
  next(): IteratorResult<T> | Promise<IteratorResult<T>> {
    const step = this.cursor.next();
    return isThenable(step) ? this.waitFor(step) : step;
  }

  /** Lets go of the cursor. */
  async close(): Promise<void> {
    await this.cursor.close(this.interrupt !== undefined);
  }

  private waitFor(step: PromiseLike<IteratorResult<T>>): Promise<IteratorResult<T>> {
    return new Promise((resolve, reject) => {
      this.interrupt = resolve;
      step.then((result) => {
        this.interrupt = undefined;
        resolve(result);
      }, reject);
    });
  }
}
