import type { Cell } from '@hsdk/graph/backend';
import type { Alignment } from './alignment.ts';
import { DriverQueue } from './driver-queue.ts';
import { DroppedSpan } from './dropped-span.ts';
import type { Consumer } from './edge.ts';
import type { QueueSpec } from './input-queue.ts';
import type { Store } from './storage/store.ts';

/** A member of `onAligned`. Unlike another driver, it drops samples that find no partner. */
export class MemberQueue extends DriverQueue {
  /** The capture time of the latest arrival. */
  lastTime = Number.NaN;
  /** What it has dropped for lack of room. The count is of those not yet known to be needed. */
  readonly dropped: DroppedSpan = new DroppedSpan();
  /** The capture time of the arrival before that. */
  private previousTime = Number.NaN;
  /** If the latest arrival stepped far back, the time that it stepped from. The next tells a reset from a wild stamp. */
  private beforeStepBack = Number.NaN;

  constructor(
    consumer: Consumer,
    store: Store,
    spec: QueueSpec,
    readonly alignment: Alignment,
  ) {
    super(consumer, store, spec, 'member');
    alignment.members.push(this);
  }

  override accept(sample: Cell): void {
    const { resetAfterNs } = this.consumer;
    if (sample.time < this.beforeStepBack - resetAfterNs) this.reset();
    const isStepBack = sample.time < Math.min(this.lastTime, this.previousTime) - resetAfterNs;
    this.beforeStepBack = isStepBack ? this.lastTime : Number.NaN;
    this.previousTime = this.counts.accepted === 0 ? Number.POSITIVE_INFINITY : this.lastTime;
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
    const { count, alignment } = this;
    // A producer that can wait does, until the next sample shows whether the highest stamp is wild.
    const mayWait = this.spec.pacing !== 'live' && this.cycleDrops === 0;
    alignment.discardUnmatched(!mayWait || alignment.countSets(1) > 0);
    if (this.count === count) return;
    this.cycleDrops = 0;
    this.consumer.wake();
  }

  /** Whether it holds or has dropped a sample captured in this span. */
  hasSeenBetween(from: number, to: number): boolean {
    for (let index = this.inUse; index < this.count && this.timeAt(index) <= to; index++) {
      if (this.timeAt(index) >= from) return true;
    }
    return this.dropped.overlaps(0, from, to);
  }

  /** Drops all but the latest arrival, with which the stamps began again. */
  private reset(): void {
    if (this.count < 0) return;
    this.reportTimeJump(this.beforeStepBack - this.lastTime);
    this.dropped.clear();
    while (this.count > this.inUse + 1) this.dropOldest('reset');
  }
}
