import type { TimedDriver } from '../../edges/driver-queue.ts';
import type { DropReason } from '../../edges/input-counts.ts';
import { Trigger, type Triggered } from './trigger.ts';

/** A candidate per sample on any of several inputs: by arrival, and within one instant by port. */
export class OnAnyInput extends Trigger {
  private firing: TimedDriver;
  /** Numbers the instants. A new one begins when time moves, and when a candidate is settled. */
  private instant = 0;
  private lastMoment = Number.NaN;

  constructor(
    operator: Triggered,
    private readonly drivers: readonly TimedDriver[],
  ) {
    super(operator);
    this.firing = drivers[0];
  }

  hasCandidate(): boolean {
    const { drivers } = this;
    for (let index = 0; index < drivers.length; index++) if (drivers[index].hasNext()) return true;
    return false;
  }

  take(): void {
    this.firing = this.earliest() as TimedDriver;
    this.moment.time = this.firing.nextTime();
    this.firing.pickNext();
  }

  override deliver(): void {
    this.firing.deliver();
  }

  settle(reason: DropReason): void {
    this.firing.consume(reason);
    // Or else a port that is refilled while time stands still would shut out those after it.
    this.instant++;
    this.operator.wake();
  }

  exhausted(): boolean {
    return this.drivers.every((driver) => driver.closed && !driver.hasNext());
  }

  nextTime(): number {
    return this.earliest()?.nextTime() ?? Number.NaN;
  }

  override awaited(): TimedDriver[][] {
    return this.hasCandidate() ? [] : [this.drivers.filter(({ closed }) => !closed)];
  }

  override arrival(): number {
    const { clock } = this.operator;
    // On a moving clock an instant is one sweep, which spares a reading of the clock.
    const sweep = clock.scheduler.sweeping ? clock.scheduler.sweep : Number.NaN;
    const moment = clock.speed === 0 ? clock.reading : sweep;
    if (moment !== this.lastMoment) this.instant++;
    this.lastMoment = moment;
    return this.instant;
  }

  private earliest(): TimedDriver | undefined {
    const { drivers } = this;
    let found: TimedDriver | undefined;
    let soonest = 1 / 0;
    for (let index = 0; index < drivers.length; index++) {
      const driver = drivers[index];
      const arrival = driver.hasNext() ? driver.nextArrival() : soonest;
      if (arrival >= soonest) continue;
      soonest = arrival;
      found = driver;
    }
    return found;
  }
}
