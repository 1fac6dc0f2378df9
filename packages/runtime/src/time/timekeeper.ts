import { platform } from '#platform';
import type { Alarm } from './platform/platform.ts';
import type { RunClock } from './run-clock.ts';
import type { TimerQueue } from './timer-queue.ts';

const NEVER = Number.POSITIVE_INFINITY;

/** A thread's clocks: fires their timers, moves the simulated ones, and sleeps until one is due. */
export class Timekeeper {
  readonly clocks: RunClock[] = [];
  /** A timer sets this to postpone the remaining due timers until the next `fireDue()`. */
  pausing = false;
  readonly alarm: Alarm;
  /** The `performance.now()` for which the alarm is set. */
  alarmAtMs = NEVER;

  constructor(onAlarm: () => void, isListening: () => boolean) {
    this.alarm = platform.createAlarm(() => {
      this.alarmAtMs = NEVER;
      onAlarm();
    }, isListening);
  }

  get hasTimers(): boolean {
    for (const clock of this.clocks)
      if (clock.timers.size + clock.backgroundTimers.size > 0) return true;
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

  /** Fires the due background timers. Call it after the operators have had their chance to run. */
  fireBackground(): boolean {
    let fired = false;
    for (const clock of this.clocks) fired = this.fire(clock.backgroundTimers, clock) || fired;
    return fired;
  }

  /** Moves the simulated clocks to the next event. False if no operator waits for one. */
  advance(): boolean {
    let toTimer = NEVER;
    let toBackground = NEVER;
    for (const { source, timers, backgroundTimers, reading } of this.clocks) {
      if (source?.kind !== 'simulated') continue;
      toTimer = Math.min(toTimer, timers.nextTime - reading);
      toBackground = Math.min(toBackground, backgroundTimers.nextTime - reading);
    }
    if (toTimer === NEVER) return false;
    const step = Math.min(toTimer, toBackground);
    for (const clock of this.clocks) {
      if (clock.source?.kind !== 'simulated') continue;
      // Far from the epoch a sum is rounded, and could fall just short of the event.
      const next = Math.min(clock.timers.nextTime, clock.backgroundTimers.nextTime);
      clock.reading = next - clock.reading <= step ? next : clock.reading + step;
    }
    return true;
  }

  /** Sets the alarm for the next event on a moving clock. */
  sleep(): void {
    let timerMs = NEVER;
    let backgroundMs = NEVER;
    for (const clock of this.clocks) {
      timerMs = Math.min(timerMs, clock.wallMsAt(clock.timers.nextTime));
      backgroundMs = Math.min(backgroundMs, clock.wallMsAt(clock.backgroundTimers.nextTime));
    }
    // A background timer may fire late, so it shares the alarm of a timer that is due soon after it.
    const precise = timerMs < backgroundMs + 5;
    const atMs = precise ? timerMs : backgroundMs;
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
