import type { Driver } from '../../edges/driver-queue.ts';
import type { DropReason } from '../../edges/input-counts.ts';
import { Trigger, type Triggered } from './trigger.ts';

/** A candidate per sample of one driver. It also serves an inbox, and `onAnyInput` with one input. */
export class OnEach<D extends Driver = Driver> extends Trigger {
  constructor(
    operator: Triggered,
    protected readonly driver: D,
  ) {
    super(operator);
  }

  hasCandidate(): boolean {
    return this.driver.hasNext();
  }

  take(): void {
    this.moment.time = this.driver.nextTime();
    this.driver.pickNext();
  }

  override deliver(): void {
    this.driver.deliver();
  }

  settle(reason: DropReason): void {
    this.driver.consume(reason);
  }

  exhausted(): boolean {
    return this.driver.closed && !this.driver.hasNext();
  }

  nextTime(): number {
    return this.driver.hasNext() ? this.driver.nextTime() : Number.NaN;
  }

  override awaited(): Driver[][] {
    return this.driver.hasNext() ? [] : [[this.driver]];
  }
}
