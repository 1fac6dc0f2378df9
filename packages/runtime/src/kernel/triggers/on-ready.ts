import { Trigger } from './trigger.ts';

/** A candidate at all times. */
export class OnReady extends Trigger {
  hasCandidate(): boolean {
    return true;
  }

  /** The clock is read only if something asks for the time. */
  take(): void {
    this.moment.time = Number.NaN;
  }

  settle(): void {
    this.operator.wake();
  }

  exhausted(): boolean {
    return false;
  }

  nextTime(): number {
    return this.operator.clock.reading;
  }
}
