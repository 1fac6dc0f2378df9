import type { TimedDriver } from '../../edges/driver-queue.ts';
import type { DropReason } from '../../edges/tally.ts';
import type { Node } from '../node.ts';
import { Trigger } from './trigger.ts';

/** A candidate per sample on any of several inputs: by arrival, and within one instant by port. */
export class OnAnyInput extends Trigger {
  private firing: TimedDriver;
  /** Numbers the instants. A new one begins when time moves, and when a candidate is settled. */
  private instant = 0;
  private moment = Number.NaN;

  constructor(
    node: Node,
    private readonly drivers: readonly TimedDriver[],
  ) {
    super(node);
    this.firing = drivers[0];
  }

  hasCandidate(): boolean {
    const { drivers } = this;
    for (let index = 0; index < drivers.length; index++) if (drivers[index].hasNext()) return true;
    return false;
  }

  take(): void {
    this.firing = this.earliest() as TimedDriver;
    this.node.time = this.firing.nextTime();
    this.firing.pickNext();
  }

  override deliver(): void {
    this.firing.deliver();
  }

  settle(reason: DropReason): void {
    this.firing.consume(reason);
    // Or else a port that is refilled while time stands still would shut out those after it.
    this.instant++;
    this.node.wake();
  }

  exhausted(): boolean {
    return this.drivers.every((driver) => driver.closed && !driver.hasNext());
  }

  nextTime(): number {
    return this.earliest()?.nextTime() ?? Number.NaN;
  }

  override arrival(): number {
    const { clock, scheduler } = this.node;
    // On a moving clock an instant is one sweep, which spares a reading of the clock.
    const sweep = scheduler.sweeping ? scheduler.sweep : Number.NaN;
    const moment = clock.speed === 0 ? clock.reading : sweep;
    if (moment !== this.moment) this.instant++;
    this.moment = moment;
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
