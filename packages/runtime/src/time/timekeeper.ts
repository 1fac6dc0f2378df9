import { platform } from '#platform';
import type { Alarm } from './platform/platform.ts';
import type { RunClock } from './run-clock.ts';
import type { TimerQueue } from './timer-queue.ts';

const NEVER = Number.POSITIVE_INFINITY;

/** A thread's clocks: fires their timers, moves the simulated ones, and sleeps until one is due. */
export class Timekeeper {
  readonly clocks: RunClock[] = [];
  /** Set by a timer to hold back those after it, until the next call of `fireDue`. */
  pausing = false;
  readonly alarm: Alarm;
  /** The `performance.now()` for which the alarm is set. */
  alarmAtMs = NEVER;

  constructor(ring: () => void, isListening: () => boolean) {
    this.alarm = platform.createAlarm(() => {
      this.alarmAtMs = NEVER;
      ring();
    }, isListening);
  }

  get hasTimers(): boolean {
    for (const clock of this.clocks) if (clock.timers.size + clock.watches.size > 0) return true;
    return false;
  }

  /** Reads every moving clock from one value of `performance.now()`. */
  read(wallMs: number): void {
    for (const clock of this.clocks) clock.readWall(wallMs);
  }

  /** Fires the timers that are due by the latest readings, and says whether there were any. */
  fireDue(): boolean {
    this.pausing = false;
    let fired = false;
    for (const clock of this.clocks) fired = this.fire(clock.timers, clock) || fired;
    return fired;
  }

  /** Likewise for the checks on silence, which look at a run only once it has had its chance. */
  fireWatches(): boolean {
    let fired = false;
    for (const clock of this.clocks) fired = this.fire(clock.watches, clock) || fired;
    return fired;
  }

  /** Moves the simulated clocks to the next event. False if no operator waits for one. */
  advance(): boolean {
    let toTimer = NEVER;
    let toWatch = NEVER;
    for (const { source, timers, watches, reading } of this.clocks) {
      if (source?.kind !== 'simulated') continue;
      toTimer = Math.min(toTimer, timers.nextTime - reading);
      toWatch = Math.min(toWatch, watches.nextTime - reading);
    }
    if (toTimer === NEVER) return false;
    const step = Math.min(toTimer, toWatch);
    for (const clock of this.clocks) {
      if (clock.source?.kind !== 'simulated') continue;
      // Far from the epoch a sum rounds, and must not fall short of the event it is meant to reach.
      const next = Math.min(clock.timers.nextTime, clock.watches.nextTime);
      clock.reading = next - clock.reading <= step ? next : clock.reading + step;
    }
    return true;
  }

  /** Sets the alarm for the next event on a moving clock. */
  sleep(): void {
    let timerMs = NEVER;
    let watchMs = NEVER;
    for (const clock of this.clocks) {
      timerMs = Math.min(timerMs, clock.wallMsAt(clock.timers.nextTime));
      watchMs = Math.min(watchMs, clock.wallMsAt(clock.watches.nextTime));
    }
    // A check on silence may be late, and so gives way to a timer that is due soon after it.
    const precise = timerMs < watchMs + 5;
    const atMs = precise ? timerMs : watchMs;
    if (atMs >= this.alarmAtMs) return;
    this.alarmAtMs = atMs;
    this.alarm.set(atMs, precise);
  }

  stop(): void {
    this.alarmAtMs = NEVER;
    this.alarm.clear();
  }

  private fire(queue: TimerQueue, clock: RunClock): boolean {
    let fired = false;
    for (let timer = queue.first; timer && timer.time <= clock.reading; timer = queue.first) {
      if (this.pausing) break;
      queue.cancel(timer);
      timer.fire();
      fired = true;
    }
    return fired;
  }
}
