import type { Result } from '@hsdk/diagnostics';
import { limits } from '../limits.ts';
import { checkOptions } from '../options.ts';
import type { Time } from '../time/units.ts';
import { type InboxBinding, Port } from './binding.ts';
import { check } from './checks.ts';

/** Options of an {@link Inbox}. */
export interface InboxOptions {
  /** How many values may wait. */
  readonly capacity: number;
  /** When full: `'refuse'` the push (the default), or `'dropOldest'` to make room. */
  readonly onFull?: 'refuse' | 'dropOldest';
}

/** How a driver's callbacks get values into an operator. Pair it with `onNotified`. */
export class Inbox<T = unknown> extends Port<InboxBinding> {
  /** How many values may wait. */
  readonly capacity: number;
  /** Whether a push to a full inbox is refused, or drops the oldest value. */
  readonly onFull: 'refuse' | 'dropOldest';

  constructor(options: InboxOptions) {
    super();
    checkOptions('an inbox', options ?? {}, ['capacity', 'onFull']);
    this.capacity = options?.capacity;
    this.onFull = options?.onFull ?? 'refuse';
    check.integer('capacity', this.capacity, 1, limits.queueDepth);
    check.choice('onFull', this.onFull, ['refuse', 'dropOldest']);
  }

  /**
   * Queues a value, from any callback. The capture time defaults to the clock's reading. Look at
   * the result: a `Backpressured` that goes unseen fails the run.
   */
  push(value: T, captureTime?: Time): Result {
    return this.binding.push(value, captureTime);
  }

  /** Fails the operator with this error, once the values already pushed have been handled. */
  fail(error: unknown): void {
    this.binding.fail(error);
  }

  /** Ends the stream, once the values already pushed have been handled. */
  close(): void {
    this.binding.close();
  }

  /** The value that this activation is for. */
  receiveData(): Result<T> {
    return this.binding.receiveData() as Result<T>;
  }
}
