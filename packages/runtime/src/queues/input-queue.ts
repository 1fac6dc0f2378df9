import type { Node } from '../activation/node.ts';
import type { Store } from '../storage/store.ts';
import { type Edge, nobody, type Sender } from './edge.ts';
import { InputPort } from './input-port.ts';
import { type DropReason, type InputStats, Tally } from './tally.ts';

/** What the plan says of one queue. */
export interface QueueSpec {
  readonly path: string;
  /** The input's id; undefined for an inbox. */
  readonly id: number | undefined;
  readonly depth: number;
  readonly capacity: number;
  readonly dropsOldest: boolean;
  /** How often samples come, if that is known. */
  readonly rateHz: number | null;
  readonly sender: Sender;
  /** The operator that sends, if it runs on this thread. */
  readonly producer: Node | undefined;
  /** How many free places the producer needs before it may run; 0 if it is never held here. */
  readonly reserve: number;
  /** Whether the producer's emit is refused, where another producer would be held. */
  readonly refuses: boolean;
}

/** What a queue notes about each sample. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Mark {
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

/** A bound on a queue's size that is never reached, and is still a small integer to V8. */
const UNLIMITED = 2 ** 30 - 1;

/** The holding side of an input: its bound, its accounts, and the end of its stream. */
export abstract class InputQueue extends InputPort implements Edge {
  readonly tally: Tally = new Tally();
  /** Whether the producer has finished. */
  closed: boolean;
  /** Whether its latest verdict, when it was full, was to give up its oldest. */
  rolls = false;
  protected readonly sender: Sender;
  protected readonly marks: Uint8Array;
  /** The most that it may hold if its producer is to run. */
  protected limit: number;
  /** From this size on, accepting a sample takes more than storing it. */
  protected crowdedAt: number;
  /** Whether anyone must hear when a sample leaves. */
  protected watched = false;
  protected inUse = 0;
  private deliveredHeld = 0;

  constructor(
    node: Node,
    store: Store,
    readonly spec: QueueSpec,
  ) {
    super(node, store, spec.capacity);
    this.sender = spec.sender;
    this.closed = spec.sender === nobody;
    this.marks = new Uint8Array(spec.capacity);
    this.limit = spec.reserve === 0 ? UNLIMITED : spec.depth - spec.reserve;
    this.crowdedAt = 0;
  }

  /** Whether, when full, it may give up samples so as not to hold its producer. */
  get yields(): boolean {
    return false;
  }

  /** Whether its operator can be idle while it is full, which takes a verdict to resolve. */
  get needsVerdict(): boolean {
    return this.yields;
  }

  abstract accept(value: unknown): void;

  hasRoom(): boolean {
    return this.ring.size <= this.limit;
  }

  canAccept(): boolean {
    return this.ring.size < this.spec.depth || this.spec.dropsOldest || this.rolls;
  }

  holds(): boolean {
    return !this.hasRoom() && !this.spec.refuses && !(this.rolls && this.yields);
  }

  awaitRoom(): void {
    this.watched = true;
  }

  close(): void {
    this.closed = true;
    this.watched = true;
    this.node.wake();
  }

  /** Lets go of what no candidate can use, as far as that is needed to make room. */
  retire(): void {}

  /** Counts samples that overflowed on their way from another thread. All that it holds is older. */
  miss(count: number, _latestTime: number): void {
    const { tally } = this;
    tally.accepted += count;
    tally.dropped[this.crowdedAt < 0 ? 'unread' : 'overflow'] += count;
    while (this.ring.size > this.inUse) this.evict();
  }

  /** Counts all that it holds, and all that comes later, as unread. */
  abandon(): void {
    this.unpick();
    while (this.ring.size > 0) this.drop(0, 'unread');
    this.limit = UNLIMITED;
    this.crowdedAt = -1;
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
    let delivered = 0;
    for (let index = 0; index < count; index++) {
      const slot = ring.slotAt(index);
      store.clear(slot);
      delivered += marks[slot] & Mark.Delivered;
    }
    ring.removeFirst(count);
    this.deliveredHeld -= delivered;
    return count - delivered;
  }

  protected announceRoom(): void {
    this.watched = this.closed;
    if (this.closed) this.node.wake();
    else this.sender.wake();
  }

  /** Gives up the oldest sample that is not in use. */
  protected evict(): void {
    let index = 0;
    while (this.marks[this.ring.slotAt(index)] & Mark.InUse) index++;
    this.drop(index, this.evictionReason);
  }

  protected get evictionReason(): DropReason {
    return this.spec.dropsOldest ? 'overflow' : 'rolled';
  }

  /** Reached when the queue is abandoned, full, or fuller than ever: one test guards all three. */
  private admitToCrowd(): boolean {
    const { tally, spec } = this;
    if (this.crowdedAt < 0) {
      tally.dropped.unread++;
      return false;
    }
    const held = this.ring.size - (spec.capacity > spec.depth ? this.inUse : 0);
    if (held >= spec.depth) this.evict();
    else tally.highWater = Math.max(tally.highWater, held + 1);
    this.crowdedAt = tally.highWater;
    return true;
  }
}
