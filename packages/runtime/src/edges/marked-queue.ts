import type { Node } from '../kernel/node.ts';
import { InputQueue, type QueueSpec } from './input-queue.ts';
import type { Store } from './storage/store.ts';
import type { DropReason, InputStats } from './tally.ts';

/** What a queue notes about each sample. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Mark {
  /** The lowest bit, which `SampleRing.countNoted` adds up. */
  Delivered = 1,
  /** An activation is reading it. */
  InUse = 2,
  /** It is still to make a candidate of its own. */
  ToFire = 4,
  /** A clock reset came while it could not be dropped. */
  Reset = 8,
  /** A newer sample of the same capture time was given up while this one had to stay. */
  Outlived = 16,
  /** Its own candidate did not run, for this reason. */
  Skipped = 32,
  Expired = 64,
}

/** A queue in which any sample may be in use or leave, so that each needs its own notes. */
export abstract class MarkedQueue extends InputQueue {
  protected readonly marks: Uint8Array;
  /** From this size on, accepting a sample takes more than storing it; -1 once abandoned. */
  protected crowdedAt = 0;
  protected inUse = 0;
  private deliveredHeld = 0;

  constructor(node: Node, store: Store, spec: QueueSpec) {
    super(node, store, spec);
    this.marks = new Uint8Array(spec.capacity);
  }

  get size(): number {
    return this.ring.size;
  }

  hasRoom(): boolean {
    return this.ring.size <= this.limit;
  }

  miss(count: number, _latestTime: number): void {
    this.countMissed(count, this.crowdedAt < 0);
    while (this.ring.size > this.inUse) this.evict();
  }

  override abandon(): void {
    this.unpick();
    while (this.ring.size > 0) this.drop(0, 'unread');
    this.crowdedAt = -1;
    super.abandon();
  }

  stats(): InputStats {
    return this.tally.snapshot(this.ring.size - this.deliveredHeld);
  }

  /** Counts an arrival and makes room for it. False if it is not to be stored. */
  protected admit(): boolean {
    this.tally.accepted++;
    return this.ring.size < this.crowdedAt || this.admitToCrowd();
  }

  /** Stores a sample as the last, and gives its slot. */
  protected append(value: unknown): number {
    const { ring, sender } = this;
    const slot = ring.append();
    this.store.put(slot, value);
    ring.times[slot] = sender.time;
    ring.sequences[slot] = sender.emitted;
    this.marks[slot] = 0;
    return slot;
  }

  protected use(slot: number): void {
    this.marks[slot] |= Mark.InUse;
    this.inUse++;
  }

  protected markDelivered(slot: number): void {
    if (this.marks[slot] & Mark.Delivered) return;
    this.marks[slot] |= Mark.Delivered;
    this.tally.delivered++;
    this.deliveredHeld++;
  }

  /** Ends the activation's view of its samples. */
  protected unpick(): void {
    this.picked = -1;
    this.inUse = 0;
    this.store.endLoans();
  }

  /** Removes a sample. It counts as dropped only if it was never delivered. */
  protected drop(index: number, reason: DropReason): void {
    if (index > 0) this.ring.bringFirst(index);
    if (this.removeFirst(1) > 0) this.tally.dropped[reason]++;
    if (this.watched) this.announceRoom();
  }

  /** Frees the slots of the first samples, and says how many of those were never delivered. */
  protected removeFirst(count: number): number {
    const { ring, store, marks } = this;
    const delivered = ring.countNoted(marks, count);
    if (store.holdsOn) for (let index = 0; index < count; index++) store.clear(ring.slotAt(index));
    ring.removeFirst(count);
    this.deliveredHeld -= delivered;
    return count - delivered;
  }

  /** Gives up the oldest sample that is not in use. */
  protected evict(): void {
    let index = 0;
    while (this.marks[this.ring.slotAt(index)] & Mark.InUse) index++;
    this.drop(index, this.evictionReason);
  }

  /** Reached when the queue is abandoned, full, or fuller than ever: one test guards all three. */
  private admitToCrowd(): boolean {
    if (this.crowdedAt < 0) {
      this.tally.dropped.unread++;
      return false;
    }
    if (this.isFull(this.ring.size, this.inUse)) this.evict();
    this.crowdedAt = this.tally.highWater;
    return true;
  }
}
