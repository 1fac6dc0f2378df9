import type { TimedDriver } from './driver-queue.ts';
import { HistoryQueue } from './history-queue.ts';
import { Mark } from './marked-queue.ts';
import { SampleRing } from './sample-ring.ts';
import type { DropReason } from './tally.ts';

/** An input of `onAnyInput` that has a selector: each sample fires once, and then stays as history. */
export class FiringHistory extends HistoryQueue implements TimedDriver {
  /** The samples yet to fire, in order of arrival. Its times are arrivals, its sequences slots. */
  private readonly toFire = new SampleRing(this.spec.capacity);
  /** The slot of the sample that made the present candidate, or -1. */
  private firing = -1;

  /** A sample that has yet to fire is a driver's, and a blocking edge never loses those. */
  override get yields(): boolean {
    return this.toFire.size <= this.limit;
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
    this.picked = this.takeNext();
    this.use(this.picked);
    this.firing = this.picked;
    this.selection = 'selected';
    this.missingReason = undefined;
  }

  override select(): boolean {
    if (this.firing < 0) return super.select();
    this.lastCandidate = this.node.time;
    return true;
  }

  /** The sample stays, and may yet serve another input's candidate, so it is counted as it leaves. */
  consume(reason: DropReason): void {
    if (this.firing >= 0 && !(this.marks[this.firing] & Mark.Delivered))
      this.marks[this.firing] |= reason === 'expired' ? Mark.Expired : Mark.Skipped;
    this.firing = -1;
    if (this.hasNext()) this.node.wake();
  }

  override abandon(): void {
    while (this.hasNext()) this.takeNext();
    super.abandon();
  }

  protected override append(value: unknown): number {
    const slot = super.append(value);
    const entry = this.toFire.append();
    this.toFire.times[entry] = this.node.trigger.arrival();
    this.toFire.sequences[entry] = slot;
    this.marks[slot] = Mark.ToFire;
    this.node.segment.poke();
    return slot;
  }

  /** A sample whose own candidate did not run is counted for that, however it then leaves. */
  protected override removeFirst(count: number): number {
    const { ring, marks, tally } = this;
    let passed = 0;
    for (let index = 0; index < count; index++) {
      const mark = marks[ring.slotAt(index)];
      if (mark & Mark.Delivered || !(mark & (Mark.Skipped | Mark.Expired))) continue;
      tally.dropped[mark & Mark.Expired ? 'expired' : 'skipped']++;
      passed++;
    }
    return super.removeFirst(count) - passed;
  }

  protected override isAnyPinned(): boolean {
    return this.hasNext() || super.isAnyPinned();
  }

  /** Gives up mere history first, and only then the sample that would fire next. */
  protected override evict(): void {
    const { ring, marks } = this;
    for (let index = 0; index < ring.size; index++) {
      if (marks[ring.slotAt(index)] & (Mark.InUse | Mark.ToFire)) continue;
      this.drop(index, this.evictionReason);
      return;
    }
    const { toFire } = this;
    // The next to fire may be in use by another input's candidate, so the one after it goes.
    if (marks[this.nextSlot()] & Mark.InUse) toFire.bringFirst(1);
    this.takeNext();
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
