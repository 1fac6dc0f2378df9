import { platform } from '#platform';
import type { Scheduler } from '../scheduling/scheduler.ts';
import { ASLEEP, type Bell } from './bell.ts';

/** Long enough to outlast the other thread's waking, so that two which answer each other both spin. */
const SPIN_MS = 0.05;
/** After a spin in vain, up to this many rests go without one. A shared core gains nothing by it. */
const MAX_BACKOFF = 256;
/** The longest that the thread is held between two turns of the event loop. */
const NAP_MS = 1;
/** For this long after news, more is expected. */
const LIVELY_MS = 2.5;

/** What a sleeping thread waits for. */
export interface News {
  hasNews(): boolean;
  /** Tells the other threads what is worth ringing for. */
  beforeSleep(): void;
}

type WaitAsync = (
  ...args: [Int32Array, number, number]
) => { async: false } | { async: true; value: Promise<unknown> };

/**
 * How a thread with nothing to run waits for the others. The sooner it expects news, the more it
 * spends on hearing quickly: it spins, or naps in `Atomics.wait`, or leaves it to the event loop.
 */
export class Sleeper {
  private backoff = 0;
  private skips = 0;
  private heardAtMs = Number.NEGATIVE_INFINITY;
  private napping = false;
  private listening = false;

  constructor(
    private readonly bell: Bell,
    private readonly news: News,
    private readonly scheduler: Scheduler,
    private readonly hasInbox: boolean,
  ) {}

  /** True if there is news. Otherwise the scheduler is resumed when there is. */
  rest(): boolean {
    if (this.spin()) return true;
    this.news.beforeSleep();
    this.bell.arm();
    if (this.news.hasNews()) return true;
    if (!this.napping) this.sleep();
    return false;
  }

  /** Ends a wait that would otherwise outlive the run. */
  stop(): void {
    Atomics.notify(this.bell.cell, 0);
  }

  private spin(): boolean {
    const { scheduler, news } = this;
    // A callback's promise cannot settle while this thread spins.
    if (scheduler.pending > 0 || this.skips-- > 0) return false;
    const untilMs = Math.min(performance.now() + SPIN_MS, scheduler.time.alarmAtMs);
    let heard = news.hasNews();
    while (!heard && performance.now() < untilMs) heard = news.hasNews();
    this.backoff = heard ? 0 : Math.min(2 * this.backoff + 1, MAX_BACKOFF);
    this.skips = this.backoff >> 1;
    return heard;
  }

  private sleep(): void {
    this.napping = this.mayNap();
    if (this.napping) platform.nextTurn(this.nap);
    else this.listen();
  }

  /** A nap delays whatever else the event loop has for this run; near a timer, the alarm naps. */
  private mayNap(): boolean {
    const { scheduler } = this;
    const nowMs = performance.now();
    const undisturbed = scheduler.pending === 0 && !this.hasInbox;
    const lively = nowMs - this.heardAtMs < LIVELY_MS;
    return undisturbed && lively && scheduler.time.alarmAtMs - nowMs > 3 * NAP_MS;
  }

  private readonly nap = (): void => {
    this.napping = false;
    if (!this.scheduler.isResting) return;
    if (!this.mayNap()) this.listen();
    else if (Atomics.wait(this.bell.cell, 0, ASLEEP, NAP_MS) === 'timed-out') this.sleep();
    else this.wake();
  };

  private listen(): void {
    if (this.listening) return;
    this.listening = true;
    const waitAsync: WaitAsync = Reflect.get(Atomics, 'waitAsync');
    const wait = waitAsync(this.bell.cell, 0, ASLEEP);
    if (wait.async) wait.value.then(this.heard);
    else platform.nextTurn(this.heard);
  }

  private readonly heard = (): void => {
    this.listening = false;
    this.wake();
  };

  private wake(): void {
    this.heardAtMs = performance.now();
    this.scheduler.beginSlice();
  }
}
