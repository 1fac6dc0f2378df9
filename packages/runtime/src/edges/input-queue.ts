import type { Node } from '../kernel/node.ts';
import { type Edge, nobody, type Sender } from './edge.ts';
import { InputPort } from './input-port.ts';
import type { Store } from './storage/store.ts';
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
  /** The most that it may hold if its producer is to run. */
  protected limit: number;
  /** Whether anyone must hear when a sample leaves. */
  protected watched = false;

  constructor(
    node: Node,
    store: Store,
    readonly spec: QueueSpec,
  ) {
    super(node, store, spec.capacity);
    this.sender = spec.sender;
    this.closed = spec.sender === nobody;
    this.limit = spec.reserve === 0 ? UNLIMITED : spec.depth - spec.reserve;
  }

  /** How many samples it holds. */
  abstract get size(): number;

  /** Whether, when full, it may give up samples so as not to hold its producer. */
  get yields(): boolean {
    return false;
  }

  /** Whether its operator can be idle while it is full, which takes a verdict to resolve. */
  get needsVerdict(): boolean {
    return this.yields;
  }

  abstract accept(value: unknown): void;

  abstract hasRoom(): boolean;

  canAccept(): boolean {
    return this.size < this.spec.depth || this.spec.dropsOldest || this.rolls;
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
  abstract miss(count: number, latestTime: number): void;

  /** Counts all that it holds, and all that comes later, as unread. */
  abandon(): void {
    this.limit = UNLIMITED;
  }

  abstract stats(): InputStats;

  protected countMissed(count: number, abandoned: boolean): void {
    this.tally.accepted += count;
    this.tally.dropped[abandoned ? 'unread' : 'overflow'] += count;
  }

  /** Whether a sample must go for one that arrives. If none must, the arrival counts for `highWater`. */
  protected isFull(size: number, inUse: number): boolean {
    const { tally, spec } = this;
    const held = spec.capacity > spec.depth ? size - inUse : size;
    if (held >= spec.depth) return true;
    if (held >= tally.highWater) tally.highWater = held + 1;
    return false;
  }

  protected announceRoom(): void {
    this.watched = this.closed;
    if (this.closed) this.node.wake();
    // Another thread learns how far its samples have come only by the credit that it gets.
    if (!this.closed || this.spec.producer === undefined) this.sender.wake();
  }

  protected get evictionReason(): DropReason {
    return this.spec.dropsOldest ? 'overflow' : 'rolled';
  }
}
