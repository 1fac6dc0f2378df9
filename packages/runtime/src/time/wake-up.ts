import type { RunClock } from './run-clock.ts';
import { Timer } from './timer-queue.ts';

/** The one time that an operator's trigger is waiting for. */
export class WakeUp {
  private readonly timer: Timer;

  constructor(
    private readonly clock: RunClock,
    rank: number,
    wake: () => void,
  ) {
    this.timer = new Timer(rank, wake);
  }

  /** Whether `time` has come. If not, the operator will be woken when it does. */
  isDue(time: number): boolean {
    const { clock, timer } = this;
    if (time <= clock.reading) return true;
    // The scheduler reads the clock for all timers at once, so there is no need to read it here.
    if (timer.index < 0 || timer.time !== time) {
      timer.time = time;
      timer.setAt = clock.scheduler.sweep;
      clock.timers.set(timer);
    }
    return false;
  }

  cancel(): void {
    this.clock.timers.cancel(this.timer);
  }
}
