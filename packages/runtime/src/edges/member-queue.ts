import type { Cell } from '@hsdk/graph/backend';
import type { Alignment } from './alignment.ts';
import { DriverQueue } from './driver-queue.ts';
import { DroppedSpan } from './dropped-span.ts';
import type { Consumer } from './edge.ts';
import type { QueueSpec } from './input-queue.ts';
import type { Store } from './storage/store.ts';

const JUMP_STEPS = 3;

/** A member of `onAligned`. Unlike another driver, it drops samples that find no partner. */
export class MemberQueue extends DriverQueue {
  /** The capture time of the latest arrival. */
  lastTime = Number.NaN;
  /** What it has dropped for lack of room. The count is of those not yet known to be needed. */
  readonly dropped: DroppedSpan = new DroppedSpan();
  private secondLastTime = Number.NaN;
  private thirdLastTime = Number.NaN;

  constructor(
    consumer: Consumer,
    store: Store,
    spec: QueueSpec,
    readonly alignment: Alignment,
  ) {
    super(consumer, store, spec, 'member');
    alignment.members.push(this);
  }

  /** Whether the latest arrival's stamp is far further on than the step before it would suggest. */
  get hasJumped(): boolean {
    const { lastTime, secondLastTime, thirdLastTime } = this;
    return lastTime - secondLastTime > JUMP_STEPS * (secondLastTime - thirdLastTime);
  }

  override accept(sample: Cell): void {
    const { lastTime, secondLastTime } = this;
    if (sample.time < secondLastTime - this.consumer.resetAfterNs) this.resetIfConfirmed();
    this.thirdLastTime = secondLastTime;
    this.secondLastTime = lastTime;
    this.lastTime = sample.time;
    // An operator that has finished needs nothing.
    if (this.alignment.hasDropped && this.count >= 0) {
      this.alignment.noteArrivals(this, 1, sample.time, sample.time);
    }
    if (this.count !== 0 || !this.alignment.isUnmatched(this)) {
      super.accept(sample);
      return;
    }
    this.counts.accepted++;
    this.counts.dropped.unmatched++;
    this.consumer.noteArrival();
  }

  override miss(count: number, earliest: number, latest: number): void {
    super.miss(count, earliest, latest);
    if (this.count < 0) return;
    this.alignment.noteArrivals(this, count, earliest, latest);
    this.alignment.noteDropped(this, count, earliest, latest);
  }

  override evict(): void {
    const time = this.timeAt(this.inUse);
    this.alignment.noteDropped(this, 1, time, time);
    super.evict();
  }

  override deliver(): void {
    this.cycleDrops = 0;
    super.deliver();
  }

  override discardUnusable(): void {
    // A producer that can wait does, until the next sample shows whether the highest stamp is an outlier.
    const mayWait = this.spec.pacing !== 'live' && this.cycleDrops === 0;
    if (this.alignment.makeRoom(mayWait)) this.consumer.wake();
  }

  override abandon(): void {
    this.alignment.forgetLosses();
    super.abandon();
  }

  override breakCycle(activations: number): void {
    super.breakCycle(activations);
    if (!this.isFull) this.cycleDrops = 0;
  }

  /** Whether it holds or has dropped a sample captured in this span. */
  hasSeenBetween(from: number, to: number): boolean {
    for (let index = this.inUse; index < this.count && this.timeAt(index) <= to; index++) {
      if (this.timeAt(index) >= from) return true;
    }
    return this.dropped.overlaps(0, from, to);
  }

  /** One stamp out of line is an outlier. Two far before the two that preceded them are a clock reset. */
  private resetIfConfirmed(): void {
    const { lastTime, secondLastTime, thirdLastTime } = this;
    const from = Number.isNaN(thirdLastTime)
      ? secondLastTime
      : Math.min(thirdLastTime, secondLastTime);
    if (this.count < 0 || lastTime >= from - this.consumer.resetAfterNs) return;
    this.reportTimeJump(secondLastTime - lastTime);
    this.dropped.clear();
    while (this.count > this.inUse + 1) this.dropOldest('reset');
  }
}
