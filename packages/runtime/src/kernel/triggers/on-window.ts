import type { DropReason } from '../../edges/input-counts.ts';
import type { SideQueue } from '../../edges/side-queue.ts';
import type { AnchorQueue } from '../../edges/timed-queue.ts';
import { WakeUp } from '../../time/wake-up.ts';
import { OnEach } from './on-each.ts';
import type { Triggered } from './trigger.ts';

/** A candidate per anchor, once every side input has caught up with it or its wait is over. */
export class OnWindow extends OnEach<AnchorQueue> {
  /** Called with each candidate, before its side inputs are picked. */
  onTaken: (() => void) | undefined = undefined;
  private readonly alarm: WakeUp;

  constructor(
    operator: Triggered,
    anchor: AnchorQueue,
    private readonly sides: readonly SideQueue[],
    private readonly maxWaitNs: number,
  ) {
    super(operator, anchor);
    this.alarm = new WakeUp(operator.clock, operator.plan.id, () => operator.wake());
  }

  override hasCandidate(): boolean {
    const { driver } = this;
    if (!driver.hasNext()) return false;
    this.trim();
    const time = driver.nextTime();
    let ready = true;
    for (const side of this.sides) {
      const lags = !side.isReady(time);
      side.awaitedTime = lags ? time : Number.POSITIVE_INFINITY;
      if (lags) ready = false;
    }
    return ready || this.alarm.isDue(driver.nextArrival() + this.maxWaitNs);
  }

  override take(): void {
    super.take();
    this.onTaken?.();
  }

  override settle(reason: DropReason): void {
    this.cancel();
    super.settle(reason);
  }

  override countWaiting(most: number): number {
    const { driver } = this;
    let count = 0;
    while (count < most && this.isWaitOver(driver.inUse + count)) count++;
    return count;
  }

  override trim(): void {
    const { dropsOldest, backlog } = this.driver.spec;
    if (!dropsOldest || backlog === null) return;
    while (this.countWaiting(backlog + 1) > backlog) this.driver.evict();
  }

  override arrival(): number {
    return this.operator.clock.instant();
  }

  override cancel(): void {
    this.alarm.cancel();
  }

  private isWaitOver(index: number): boolean {
    const { driver } = this;
    if (index >= driver.count) return false;
    if (driver.arrivalAt(index) + this.maxWaitNs <= this.operator.clock.reading) return true;
    for (const side of this.sides) if (!side.isReady(driver.timeAt(index))) return false;
    return true;
  }
}
