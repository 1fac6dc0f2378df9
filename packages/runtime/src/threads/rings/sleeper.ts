import { platform } from '#platform';
import type { Scheduler } from '../../kernel/scheduler.ts';
import { Overrun } from '../../time/platform/overrun.ts';
import { ASLEEP, type Bell } from './bell.ts';
import { ArrivalRate, Backoff } from './spin.ts';

/** Long enough to outlast the other thread's waking, so that two which answer each other both spin. */
const SPIN_MS = 0.05;
/**
 * Where news comes at a steady rate, the thread spins for this share of the period before it is due.
 * The longer that is, the likelier Linux is to give sender and receiver a core each.
 */
const LEAD_SHARE = 0.1;
const LONGEST_LEAD_MS = 0.1;
/** The longest that the thread is held between two turns of the event loop. */
const NAP_MS = 1;
/** For this long after news, more is expected. */
const LIVELY_MS = 2.5;

/** What a sleeping thread waits for. */
export interface News {
  hasNews(): boolean;
  /** Whether any can come: a flow to this thread is open, or one from it is full. */
  expectsNews(): boolean;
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
  private readonly afterWork = new Backoff(128);
  private readonly beforeNews = new Backoff(128);
  private readonly arrivals = new ArrivalRate();
  private readonly overrun = new Overrun();
  private napping = false;
  private listening = false;

  constructor(
    private readonly bell: Bell,
    private readonly news: News,
    private readonly scheduler: Scheduler,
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
    if (scheduler.pending > 0 || !news.expectsNews() || !this.afterWork.allows()) return false;
    const untilMs = Math.min(performance.now() + SPIN_MS, scheduler.time.alarmAtMs);
    let heard = news.hasNews();
    while (!heard && performance.now() < untilMs) heard = news.hasNews();
    this.afterWork.note(heard);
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
    const lively = nowMs - this.arrivals.lastMs < LIVELY_MS;
    return !scheduler.isListening && lively && scheduler.time.alarmAtMs - nowMs > 3 * NAP_MS;
  }

  private readonly nap = (): void => {
    this.napping = false;
    if (!this.scheduler.isResting) return;
    if (!this.mayNap()) this.listen();
    else if (this.hears()) this.wake();
    else this.sleep();
  };

  /** One nap. Where news comes at a steady rate, it ends early and spins through the due moment. */
  private hears(): boolean {
    const { cell } = this.bell;
    const dueMs = this.arrivals.nextMs;
    const leftMs = dueMs - performance.now();
    const foreseen =
      leftMs > 2 * SPIN_MS && leftMs < NAP_MS + this.overrun.ms && this.beforeNews.allows();
    if (!foreseen) return Atomics.wait(cell, 0, ASLEEP, NAP_MS) !== 'timed-out';
    const leadMs = Math.min(LEAD_SHARE * this.arrivals.periodMs, LONGEST_LEAD_MS);
    if (!this.overrun.waitUntil(cell, dueMs - leadMs)) return true;
    const heard = this.hearsBy(dueMs + SPIN_MS / 2);
    this.beforeNews.note(heard);
    return heard;
  }

  /** Spins on the bell. A reading of the clock allocates, so it takes many looks to each. */
  private hearsBy(untilMs: number): boolean {
    const { cell } = this.bell;
    for (let looks = 0; Atomics.load(cell, 0) === ASLEEP; looks++) {
      if (looks % 64 === 0 && performance.now() >= untilMs) return false;
    }
    return true;
  }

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
    this.arrivals.note(performance.now());
    this.scheduler.beginSlice();
  }
}
