import { justAfter } from '../time/next-time.ts';
import type { Consumer } from './edge.ts';
import type { QueueSpec } from './input-queue.ts';
import { Mark } from './mark.ts';
import { SideQueue } from './side-queue.ts';
import type { Store } from './storage/store.ts';

/** A `drainAll` input. Unlike a history, it releases each sample once it is delivered. */
export class DrainQueue extends SideQueue {
  private delivered = 0;
  private lastRun = Number.POSITIVE_INFINITY;

  constructor(consumer: Consumer, store: Store, spec: QueueSpec) {
    super(consumer, store, spec, 'drain', true);
  }

  get degrades(): boolean {
    return this.lastReason !== undefined;
  }

  /** The thread may be busy for long once it has a batch, and can then decide nothing. */
  override get dropsWithoutCredit(): boolean {
    return this.selection === 'selected' || super.dropsWithoutCredit;
  }

  select(): boolean {
    const { time } = this.consumer.moment;
    this.lastCandidate = time;
    this.batch.from = Math.min(this.lastRun, time);
    this.pickRange(0, this.ring.countUpTo(time));
    this.selection = 'selected';
    const lacksSamples = this.dropped.earliest <= time && !this.spec.dropsOldest;
    this.lastReason = lacksSamples ? 'HistoryTooShort' : undefined;
    return true;
  }

  override countLoss(): void {
    if (!this.degrades) return;
    const { dropped, lastCandidate: time } = this;
    this.reportLoss(this.size + dropped.count);
    const later = dropped.latest > time ? Math.max(1, dropped.countFrom(time) - 1) : 0;
    const { count, latest } = dropped;
    this.counts.needed += Math.max(1, count - later);
    dropped.clear();
    if (later > 0) dropped.add(later, justAfter(time), latest);
  }

  override deliver(): void {
    super.deliver();
    this.delivered = this.batch.length;
    this.lastRun = this.lastCandidate;
    this.updateRemoteProducer();
  }

  override release(): void {
    this.unpick();
    // The batch is at the front, but for any late sample that came during an async compute().
    for (let index = 0; this.delivered > 0; ) {
      if (this.marks[this.ring.slotAt(index)] & Mark.Delivered) {
        this.drop(index, 'superseded');
        this.delivered--;
      } else {
        index++;
      }
    }
    this.findNewest();
    super.release();
    this.updateRemoteProducer();
  }

  /** The oldest may also be the newest, and `onWindow` must not count on a sample that is gone. */
  protected override evict(): void {
    super.evict();
    this.findNewest();
  }

  /** `dropsWithoutCredit` has changed. */
  private updateRemoteProducer(): void {
    const { producer } = this.spec;
    if (producer?.pull) producer.wake();
  }
}
