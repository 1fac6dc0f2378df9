import type { Result } from '@hsdk/diagnostics';
import { isThenable } from '../thenable.ts';
import type { Cursor } from './cursor.ts';

type Taken = Result | void;

/** Reads a cursor for a run. A run awaits a pending `compute()`, so a stop must end the wait. */
export class Puller<T> {
  /** Settle the pull in progress. One listener serves them all: a race for each would leak. */
  private resolve: ((outcome: Taken) => void) | undefined = undefined;
  private reject: ((error: unknown) => void) | undefined = undefined;
  private stopped = false;

  /** `take` is given each step, unless the run has stopped meanwhile, and whether it was waited for. */
  constructor(
    private readonly cursor: Cursor<T>,
    signal: AbortSignal,
    private readonly take: (step: IteratorResult<T>, waited: boolean) => Taken,
  ) {
    const stop = (): void => {
      this.stopped = true;
      this.resolve?.();
    };
    signal.addEventListener('abort', stop, { once: true });
  }

  /** Reads the next step, and gives what `take` made of it. */
  pull(): Taken | Promise<Taken> {
    const step = this.cursor.next();
    if (!isThenable(step)) return this.take(step, false);
    // The callbacks are made once, and there is one promise: each costs as much as the whole pull.
    const taken = new Promise(this.begin);
    step.then(this.arrive, this.reject);
    return taken;
  }

  /** Lets go of the cursor. */
  async close(): Promise<void> {
    await this.cursor.close(this.resolve !== undefined);
  }

  private readonly begin = (
    resolve: (outcome: Taken) => void,
    reject: (error: unknown) => void,
  ): void => {
    this.resolve = resolve;
    this.reject = reject;
  };

  private readonly arrive = (step: IteratorResult<T>): void => {
    const { resolve, reject } = this;
    this.resolve = undefined;
    try {
      if (!this.stopped) resolve?.(this.take(step, true));
    } catch (error) {
      reject?.(error);
    }
  };
}
