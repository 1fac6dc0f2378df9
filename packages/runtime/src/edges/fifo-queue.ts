import { InputQueue } from './input-queue.ts';
import type { DropReason, InputStats } from './tally.ts';

/**
 * Samples in order of arrival, of which only the first is ever in use. That one's time and sequence
 * are fields and its slot is set aside, so a queue that keeps up never touches its ring.
 */
export abstract class FifoQueue extends InputQueue {
  /** The samples held; -1 once abandoned. */
  count = 0;
  /** The first sample's capture time, sequence and slot. */
  time = Number.NaN;
  protected sequence = Number.NaN;
  protected first = this.ring.append();

  get size(): number {
    return Math.max(0, this.count);
  }

  hasRoom(): boolean {
    return this.count <= this.limit;
  }

  hasNext(): boolean {
    return this.count > 0;
  }

  nextTime(): number {
    return this.time;
  }

  override pickTime(): number {
    return this.time;
  }

  override pickSequence(): number {
    return this.sequence;
  }

  miss(count: number): void {
    this.countMissed(count, this.count < 0);
    this.dropWaiting(this.evictionReason);
  }

  override abandon(): void {
    this.picked = -1;
    this.store.endLoans();
    if (this.count > 0 && this.isFirstDelivered()) this.removeFirst();
    while (this.count > 0) this.dropFirst('unread');
    this.count = -1;
    super.abandon();
  }

  protected abstract isFirstDelivered(): boolean;

  protected snapshot(accepted: number): InputStats {
    const queued = Math.max(0, this.count - Number(this.isFirstDelivered()));
    const highWater = Math.max(this.tally.highWater, Math.min(accepted, 1));
    return { ...this.tally.snapshot(queued), accepted, highWater };
  }

  /** Takes in a sample that finds it empty, and gives the slot for its value. */
  protected admitFirst(): number {
    this.time = this.sender.time;
    this.sequence = this.sender.emitted;
    this.count = 1;
    return this.first;
  }

  /** Takes in any other sample. Gives -1 if it is not to be stored. */
  protected admitBehind(): number {
    const { ring, sender } = this;
    if (this.count < 0) {
      this.tally.dropped.unread++;
      return -1;
    }
    if (this.isFull(this.count, Number(this.hasPick()))) this.dropOldest(this.evictionReason);
    if (this.count === 0) return this.admitFirst();
    const slot = ring.append();
    ring.times[slot] = sender.time;
    ring.sequences[slot] = sender.emitted;
    this.count++;
    return slot;
  }

  protected removeFirst(): void {
    this.store.clear(this.first);
    if (--this.count !== 0 || this.watched) this.advance();
  }

  /** After the first sample has left: moves on to the next, if there is one. */
  protected advance(): void {
    const { ring } = this;
    if (this.count > 0) {
      ring.removeFirst(1);
      this.first = ring.slotAt(0);
      this.time = ring.times[this.first];
      this.sequence = ring.sequences[this.first];
    }
    if (this.watched) this.announceRoom();
  }

  protected dropFirst(reason: DropReason): void {
    this.tally.dropped[reason]++;
    this.removeFirst();
  }

  /** Gives up every sample that is not in use. */
  protected dropWaiting(reason: DropReason): void {
    while (this.count > Number(this.hasPick())) this.dropOldest(reason);
  }

  private dropOldest(reason: DropReason): void {
    if (!this.hasPick()) {
      this.dropFirst(reason);
      return;
    }
    const { ring } = this;
    this.tally.dropped[reason]++;
    ring.bringFirst(1);
    this.store.clear(ring.slotAt(0));
    ring.removeFirst(1);
    this.count--;
    if (this.watched) this.announceRoom();
  }
}
