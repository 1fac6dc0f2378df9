import type { TimedDriver } from '../../edges/driver-queue.ts';
import type { DropReason } from '../../edges/tally.ts';
import type { Node } from '../node.ts';
import { OnEach } from './on-each.ts';

/** A candidate per anchor, once every side input has caught up with it or its wait is over. */
export class OnWindow extends OnEach<TimedDriver> {
  constructor(
    node: Node,
    anchor: TimedDriver,
    private readonly maxWaitNs: number,
  ) {
    super(node, anchor);
  }

  override get waitsForSides(): boolean {
    return true;
  }

  override hasCandidate(): boolean {
    const { node, driver } = this;
    if (!driver.hasNext()) return false;
    const time = driver.nextTime();
    let ready = true;
    for (const side of node.sides) {
      const lags = !side.isReady(time);
      side.awaitedTime = lags ? time : Number.POSITIVE_INFINITY;
      if (lags) ready = false;
    }
    return ready || node.alarm.isDue(driver.nextArrival() + this.maxWaitNs);
  }

  override settle(reason: DropReason): void {
    this.cancel();
    super.settle(reason);
  }

  override arrival(): number {
    return this.node.clock.instant();
  }

  override cancel(): void {
    this.node.alarm.cancel();
  }
}
