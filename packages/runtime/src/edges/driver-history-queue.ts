import type { Cell } from '@hsdk/graph/backend';
import type { TimedDriver } from './driver-queue.ts';
import { HistoryQueue } from './history-queue.ts';
import type { DropReason } from './input-counts.ts';
import { Mark } from './mark.ts';
import { SampleRing } from './storage/sample-ring.ts';

/** An input of `onAnyInput` that has a selector: each sample fires once, and then stays as history. */
export class DriverHistoryQueue extends HistoryQueue implements TimedDriver {
  /** The samples yet to fire, in order of arrival. Its times are arrivals, its sequences slots. */
  private readonly toFire = new SampleRing(this.spec.capacity);
  /** The slot of the sample that made the present candidate, or -1. */
  private firing = -1;

  /** A sample that has yet to fire is a driver's, and a blocking edge never loses those. */
  override get canDrop(): boolean {
    return this.toFire.size <= this.limit;
  }

  override get isSide(): boolean {
    return false;
  }

  hasNext(): boolean {
    return this.toFire.size > 0;
  }

  nextTime(): number {
    return this.ring.times[this.nextSlot()];
  }

  nextArrival(): number {
    return this.toFire.timeAt(0);
  }

  pickNext(): void {
    this.pickSlot(this.takeNext());
    this.firing = this.picked;
    this.selection = 'selected';
    this.lastReason = undefined;
  }

  override select(): boolean {
    if (this.firing < 0) return super.select();
    this.lastCandidate = this.consumer.moment.time;
    return true;
  }

  /** The sample stays, and may yet serve another input's candidate, so it is counted as it leaves. */
  consume(reason: DropReason): void {
    if (this.firing >= 0 && !(this.marks[this.firing] & Mark.Delivered))
      this.marks[this.firing] |= reason === 'expired' ? Mark.Expired : Mark.Skipped;
    this.firing = -1;
    if (this.hasNext()) this.consumer.wake();
  }

  override miss(count: number, earliest: number, latest: number): void {
    this.counts.needed += count;
    super.miss(count, earliest, latest);
  }

  override abandon(): void {
    while (this.hasNext()) this.takeNext();
    super.abandon();
  }

  protected override append(sample: Cell): number {
    const slot = super.append(sample);
    const entry = this.toFire.append();
    this.toFire.times[entry] = this.consumer.trigger.arrival();
    this.toFire.sequences[entry] = slot;
    this.marks[slot] = Mark.ToFire;
    this.consumer.wake();
    return slot;
  }

  /** A sample whose own candidate did not run is counted for that, however it then leaves. */
  protected override removeFirst(count: number): number {
    const { ring, marks, counts } = this;
    let passed = 0;
    for (let index = 0; index < count; index++) {
      const mark = marks[ring.slotAt(index)];
      if (mark & Mark.Delivered || !(mark & (Mark.Skipped | Mark.Expired))) continue;
      counts.dropped[mark & Mark.Expired ? 'expired' : 'skipped']++;
      passed++;
    }
    return super.removeFirst(count) - passed;
  }

  protected override isAnyPinned(): boolean {
    return this.hasNext() || super.isAnyPinned();
  }

  /** Drops samples that have already fired first, and only then the sample that would fire next. */
  protected override evict(): void {
    const { ring, marks } = this;
    for (let index = 0; index < ring.size; index++) {
      if (marks[ring.slotAt(index)] & (Mark.InUse | Mark.ToFire)) continue;
      this.evictAt(index);
      return;
    }
    const { toFire } = this;
    // The next to fire may be in use by another input's candidate, so the one after it goes.
    if (marks[this.nextSlot()] & Mark.InUse) toFire.moveToFront(1);
    this.takeNext();
    this.counts.needed++;
    this.evict();
  }

  private nextSlot(): number {
    return this.toFire.sequences[this.toFire.slotAt(0)];
  }

  private takeNext(): number {
    const slot = this.nextSlot();
    this.toFire.removeFirst(1);
    this.marks[slot] &= ~Mark.ToFire;
    return slot;
  }
}
