import { platform } from '#platform';
import type { Scheduler } from '../../kernel/scheduler.ts';
import { Backoff } from './backoff.ts';
import { ASLEEP, type WakeSignal } from './wake-signal.ts';

/** Long enough to outlast the other thread's waking, so that two which answer each other both spin. */
const SPIN_MS = 0.05;
/** The longest that the thread is blocked between two turns of the event loop. */
const BLOCK_MS = 1;
/** For this long after an update, more are expected. */
const RECENT_MS = 2.5;

/** What an idle thread waits for: samples, credit or the end of a stream from another thread. */
interface UpdateSource {
  hasUpdates(): boolean;
  /** Whether any can come: a flow to this thread is open, or one from it is full. */
  expectsUpdates(): boolean;
  /** Tells the other threads what is worth waking this one for. */
  beforeSleep(): void;
}

type WaitAsync = (
  ...args: [Int32Array, number, number]
) => { async: false } | { async: true; value: Promise<unknown> };

/**
 * How a thread with nothing to run waits for the others. The sooner it expects an update, the more
 * CPU it spends: it spins, or blocks briefly in `Atomics.wait`, or leaves it to the event loop.
 */
export class IdleStrategy {
  private readonly spins = new Backoff();
  private wokenMs = Number.NEGATIVE_INFINITY;
  private isBlockScheduled = false;
  private isWaitingAsync = false;

  constructor(
    private readonly signal: WakeSignal,
    private readonly source: UpdateSource,
    private readonly scheduler: Scheduler,
  ) {}

  /** True if there are updates. Otherwise the scheduler is resumed when there are. */
  rest(): boolean {
    if (this.spin()) return true;
    this.source.beforeSleep();
    this.signal.arm();
    if (this.source.hasUpdates()) return true;
    if (!this.isBlockScheduled) this.sleep();
    return false;
  }

  /** Ends a wait that would otherwise outlive the run. */
  stop(): void {
    Atomics.notify(this.signal.cell, 0);
  }

  private spin(): boolean {
    const { scheduler, source } = this;
    // A callback's promise cannot settle while this thread spins.
    if (scheduler.pending > 0 || !source.expectsUpdates() || !this.spins.allows()) return false;
    const untilMs = Math.min(performance.now() + SPIN_MS, scheduler.time.alarmAtMs);
    let isWoken = source.hasUpdates();
    while (!isWoken && performance.now() < untilMs) isWoken = source.hasUpdates();
    this.spins.note(isWoken);
    return isWoken;
  }

  private sleep(): void {
    this.isBlockScheduled = this.mayBlock();
    if (this.isBlockScheduled) platform.nextTurn(this.block);
    else this.waitAsync();
  }

  /** Blocking delays the run's other work on the event loop. Near a timer, the alarm blocks instead. */
  private mayBlock(): boolean {
    const { scheduler } = this;
    const nowMs = performance.now();
    const isRecent = nowMs - this.wokenMs < RECENT_MS;
    return !scheduler.isListening && isRecent && scheduler.time.alarmAtMs - nowMs > 3 * BLOCK_MS;
  }

  private readonly block = (): void => {
    this.isBlockScheduled = false;
    if (!this.scheduler.isResting) return;
    if (!this.mayBlock()) this.waitAsync();
    else if (Atomics.wait(this.signal.cell, 0, ASLEEP, BLOCK_MS) !== 'timed-out') this.wake();
    else this.sleep();
  };

  private waitAsync(): void {
    if (this.isWaitingAsync) return;
    this.isWaitingAsync = true;
    const waitAsync: WaitAsync = Reflect.get(Atomics, 'waitAsync');
    const wait = waitAsync(this.signal.cell, 0, ASLEEP);
    if (wait.async) wait.value.then(this.onNotified);
    else platform.nextTurn(this.onNotified);
  }

  private readonly onNotified = (): void => {
    this.isWaitingAsync = false;
    this.wake();
  };

  private wake(): void {
    this.wokenMs = performance.now();
    this.scheduler.beginSlice();
  }
}
