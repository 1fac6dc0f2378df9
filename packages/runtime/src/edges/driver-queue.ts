import type { Cell } from '@hsdk/graph/backend';
import type { Consumer } from './edge.ts';
import type { DropReason, InputKind, InputStats } from './input-counts.ts';
import { InputQueue, type QueueSpec } from './input-queue.ts';
import type { Store } from './storage/store.ts';
import type { TensorStore } from './storage/tensor-store.ts';

/** An input whose samples make candidates, as its trigger sees it. */
export interface Driver extends InputQueue {
  /** Whether a sample is waiting to make a candidate. */
  hasNext(): boolean;
  /** The capture time of that sample. */
  nextTime(): number;
  /** Picks that sample for the candidate. */
  pickNext(): void;
  /** Counts the picked sample as delivered. */
  deliver(): void;
  /** Releases the picked sample. `reason` applies if it was not delivered. */
  consume(reason: DropReason): void;
}

/** A driver that knows when each of its samples came. */
export interface TimedDriver extends Driver {
  /** What the trigger's `arrival()` gave for the next sample. */
  nextArrival(): number;
}

/**
 * Samples in order of arrival, of which only the first is ever in use. That one's time and sequence
 * are fields and its slot is set aside, so a queue that keeps up never touches its ring.
 */
export class DriverQueue extends InputQueue implements Driver {
  /** The samples held; -1 once abandoned. */
  count = 0;
  /** The first sample's slot. */
  protected first = this.ring.append();
  /** 1 while the first sample has been delivered and is still held. */
  protected delivered = 0;

  constructor(consumer: Consumer, store: Store, spec: QueueSpec, kind: InputKind = 'driver') {
    super(consumer, store, spec, kind);
  }

  get size(): number {
    return Math.max(0, this.count);
  }

  /** 1 while the first sample is picked: the index of the first one that waits. */
  get inUse(): number {
    return this.picked < 0 ? 0 : 1;
  }

  override get canFillWhileIdle(): boolean {
    return this.canDrop;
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

  /** The capture time of a sample that it holds. */
  timeAt(index: number): number {
    return index === 0 ? this.time : this.ring.timeAt(index);
  }

  accept(sample: Cell): void {
    this.counts.accepted++;
    const slot = this.count === 0 ? this.admitFirst(sample) : this.admitBehind(sample);
    if (slot < 0) return;
    this.put(slot, sample);
    this.consumer.wake();
    this.consumer.noteArrival();
  }

  miss(count: number, _earliest: number, _latest: number): void {
    this.countMissed(count, this.count < 0);
    while (this.count > this.inUse) this.evict();
  }

  pickNext(): void {
    this.picked = this.first;
  }

  deliver(): void {
    this.delivered = 1;
    this.counts.delivered++;
  }

  consume(reason: DropReason): void {
    if (this.delivered === 0) this.counts.dropped[reason]++;
    this.delivered = 0;
    this.picked = -1;
    this.store.endLoans();
    this.removeFirst();
    if (this.count > 0) this.consumer.wake();
  }

  /** Picks a tensor that a chain hands to the operator, since only the store can lend one. */
  pickHandOff(sample: Cell): void {
    this.time = sample.pass.time;
    this.sequence = sample.pass.count - sample.offset;
    this.picked = this.first;
    (this.store as TensorStore).refer(this.first, sample);
  }

  releaseHandOff(): void {
    this.picked = -1;
  }

  /** Counts samples that a chain handed straight to the operator. */
  countHandOffs(count: number): void {
    this.counts.accepted += count;
    this.counts.delivered += count;
  }

  /** Drops the oldest sample that is not in use, for lack of room. */
  evict(): void {
    this.dropOldest(this.evictionReason);
  }

  /** Drops the oldest sample that is not in use. */
  dropOldest(reason: DropReason): void {
    const { ring } = this;
    this.counts.dropped[reason]++;
    if (this.picked < 0) {
      this.removeFirst();
      return;
    }
    ring.moveToFront(1);
    this.store.clear(ring.slotAt(0));
    ring.removeFirst(1);
    this.count--;
    if (this.announcesRoom) this.announceRoom();
  }

  override abandon(): void {
    if (this.picked >= 0) this.consume('unread');
    while (this.count > 0) this.dropOldest('unread');
    this.count = -1;
    super.abandon();
  }

  stats(): InputStats {
    const { counts } = this;
    // A sample that finds the queue empty skips `mustEvict`, which counts `highWater`.
    if (counts.accepted > 0) counts.highWater ||= 1;
    return counts.snapshot(this.size - this.delivered);
  }

  protected put(slot: number, sample: Cell): void {
    this.store.put(slot, sample);
  }

  /** Takes in a sample that finds it empty, and gives the slot for its value. */
  private admitFirst(sample: Cell): number {
    this.time = sample.time;
    this.sequence = sample.sequence;
    this.count = 1;
    return this.first;
  }

  /** Takes in any other sample. Gives -1 if it is not to be stored. */
  private admitBehind(sample: Cell): number {
    const { ring } = this;
    if (this.count < 0) {
      this.counts.dropped.unread++;
      return -1;
    }
    if (this.mustEvict(this.count, this.inUse)) this.evict();
    if (this.count === 0) return this.admitFirst(sample);
    const slot = ring.append();
    ring.times[slot] = sample.time;
    ring.sequences[slot] = sample.sequence;
    this.count++;
    return slot;
  }

  private removeFirst(): void {
    const { ring } = this;
    this.store.clear(this.first);
    if (--this.count > 0) {
      ring.removeFirst(1);
      this.first = ring.slotAt(0);
      this.time = ring.times[this.first];
      this.sequence = ring.sequences[this.first];
    }
    if (this.announcesRoom) this.announceRoom();
  }
}
