import type { DropReason } from '@hsdk/runtime';
import type { FlowSketch, InputRules, OutputSketch } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { check } from './fault.ts';
import type { Label } from './labels.ts';
import { inOrder, type Sample } from './picks.ts';
import { MS } from './run.ts';

/** What the graph says of one input. */
export interface InletParts {
  readonly path: string;
  readonly depth: number;
  readonly label: Label;
  /** Whether the run, by its end, counted any of the input's samples as lost. */
  readonly admitsLoss: boolean;
  readonly rules: InputRules;
  readonly flow: FlowSketch;
  readonly drives: boolean;
  readonly consumer: Actor;
  readonly producer: Actor | undefined;
  readonly output: OutputSketch | undefined;
}

/** One input, as plain lists. */
export class Inlet {
  /** The samples yet to make a candidate, or to be drained. */
  waiting: Sample[] = [];
  /** Every sample since the last clock reset. Unlike a real history, it has no bound. */
  history: Sample[] = [];
  /** What the present candidate picked. */
  inUse: readonly Sample[] = [];
  /** Every sample that it was ever sent. */
  readonly sent: Sample[] = [];
  /** What a `drainAll` input gave up for lack of room, and no batch has missed yet. */
  missing: Sample[] = [];
  /** Whether an activation has seen that it lacked a sample. */
  lacked = false;
  /** Whether the last candidate can have left over half the depth in samples later than its time. */
  isDriverBehind = false;
  accepted = 0;
  readonly delivered: Set<Sample> = new Set();
  readonly dropped: Partial<Record<DropReason, number>> = {};
  steppedBack = false;
  /** Whether its producer has ever run at a moment when this input was allowed to roll. */
  mayHaveRolled = false;
  readonly blocks: boolean;
  readonly drains: boolean;
  readonly isHistory: boolean;
  readonly isMember: boolean;
  private lastTime = Number.NEGATIVE_INFINITY;
  /** The samples from before a clock reset that stay until they have fired. */
  private stale: Sample[] = [];

  constructor(readonly is: InletParts) {
    this.blocks = is.flow.queuePolicy !== 'dropOldest';
    this.drains = is.rules.selector?.kind === 'drainAll';
    this.isHistory = is.rules.selector !== undefined && !this.drains;
    this.isMember = is.drives && is.consumer.trigger.kind === 'onAligned';
  }

  get closed(): boolean {
    return this.is.producer?.finished ?? true;
  }

  /** How many places are taken by samples that it may never give up for lack of room. */
  get pinned(): number {
    if (!this.blocks || this.isMember || this.drains) return 0;
    return this.waiting.length + (this.isHistory ? 0 : this.inUse.length);
  }

  /** The most places that can be taken. How much a history has retired is its own affair. */
  get mostHeld(): number {
    return this.isHistory ? this.accepted : this.waiting.length + this.inUse.length;
  }

  /** Whether it can have let go of a sample for lack of room, or to keep its memory small. */
  get mayHaveDropped(): boolean {
    const { depth, output, flow } = this.is;
    const isTrimmed = flow.queueDepth === undefined && output?.payload === 'tensor';
    return (
      this.accepted + (output?.maxEmits ?? 1) > (isTrimmed ? 8 : depth) ||
      Number(this.dropped.overflow) > 0
    );
  }

  /** Whether it may have to make room, or has a backlog to keep down. */
  get mayBeFull(): boolean {
    const { depth, output, label } = this.is;
    const isFull = this.blocks && this.mostHeld + (output?.maxEmits ?? 1) > depth;
    return isFull || this.waiting.length > label.backlog;
  }

  /** Whether `held` samples would keep its producer from running. */
  holdsAt(held: number): boolean {
    const { output, depth } = this.is;
    return this.blocks && output?.onFull !== 'refuse' && held + (output?.maxEmits ?? 1) > depth;
  }

  arrive(data: number, time: number, now: number): void {
    const { consumer, depth, path, drives, rules } = this.is;
    const sample = {
      data,
      time,
      sequence: this.accepted++,
      arrivedAt: now,
      round: consumer.settled,
    };
    const resetAfter = (consumer.contract.resetAfterMs ?? 1000) * MS;
    if (this.isMember) this.resetIfConfirmed(time, resetAfter);
    else if (time < this.lastTime - resetAfter && rules.selector) this.reset();
    if (time < this.lastTime) this.steppedBack = true;
    this.lastTime = time;
    check(
      this.pinned < depth || consumer.mayHaveEnded,
      () => `${path} was sent more than it holds`,
    );
    this.sent.push(sample);
    if (this.isHistory) this.history.push(sample);
    if (!drives && !this.drains) return;
    if (!this.blocks || this.isMember || this.drains) this.trim(depth - 1);
    this.waiting.push(sample);
    if (this.drains) this.waiting = inOrder(this.waiting);
  }

  /** The candidate has ended. */
  release(): void {
    this.inUse = [];
    if (!this.blocks) this.trim(this.is.depth);
    this.forgetStale();
    const held = this.isHistory ? this.history : this.waiting;
    const later = held.filter(({ time }) => time > this.is.consumer.previousTime);
    this.isDriverBehind = later.length > this.is.depth / 2;
  }

  count(reason: DropReason, samples = 1): void {
    this.dropped[reason] = (this.dropped[reason] ?? 0) + samples;
  }

  /** Keeps the newest `most` of the unread samples, and any that is in use. */
  private trim(most: number): void {
    const unread = this.waiting.filter((sample) => !this.inUse.includes(sample));
    const lost = unread.slice(0, Math.max(0, unread.length - most));
    this.waiting = this.waiting.filter((sample) => !lost.includes(sample));
    if (this.drains && this.blocks) this.missing.push(...lost);
    this.count(this.blocks ? 'rolled' : 'overflow', lost.length);
  }

  /** A member takes one step back for a wild stamp, unless the sample after it stays back too. */
  private resetIfConfirmed(time: number, resetAfter: number): void {
    const [stepped, from, before = from] = this.sent.slice(-3).reverse();
    if (from === undefined || time >= from.time - resetAfter) return;
    if (stepped.time >= Math.min(from.time, before.time) - resetAfter) return;
    this.count('reset', this.waiting.splice(0, this.waiting.length - 1).length);
  }

  private reset(): void {
    this.stale = [...this.history];
    this.forgetStale();
    if (this.isHistory) return;
    this.count('reset', this.waiting.length);
    this.waiting = [];
    this.missing = [];
  }

  private forgetStale(): void {
    const isGone = (it: Sample): boolean => this.stale.includes(it) && !this.waiting.includes(it);
    if (this.stale.length > 0) this.history = this.history.filter((it) => !isGone(it));
  }
}
