import { fail, type Result, ReusableSuccess } from '@hsdk/diagnostics';
import type { Batch, InputState, MissingReason } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import { DroppedSpan } from './dropped-span.ts';
import type { Consumer } from './edge.ts';
import type { DropReason, InputStats } from './input-counts.ts';
import { InputQueue, type QueueSpec } from './input-queue.ts';
import { Mark } from './mark.ts';
import { SampleBatch } from './sample-batch.ts';
import type { Store } from './storage/store.ts';

/** An input with a selector. It holds its samples in order of capture time, and any may be in use. */
export abstract class SideQueue extends InputQueue {
  /** The capture time of the latest arrival. */
  lastTime = Number.NaN;
  /** An arrival captured at or after this time wakes the operator. */
  awaitedTime = Number.POSITIVE_INFINITY;
  /** Whether it made the last candidate skip. */
  skipping = false;
  /** Why the selector last found nothing, if it did not; this outlasts the activation. */
  lastReason: MissingReason | undefined = undefined;
  isDriverBehind = false;
  protected selection: InputState = 'notSelected';
  /** The reference time of the last candidate. */
  protected lastCandidate = Number.NEGATIVE_INFINITY;
  protected inUse = 0;
  protected readonly marks: Uint8Array;
  protected readonly batch: SampleBatch;
  protected readonly dropped: DroppedSpan = new DroppedSpan();
  /** No sample held was captured later. */
  private newest = Number.NEGATIVE_INFINITY;
  /** From this size on, accepting a sample takes more than storing it; -1 once abandoned. */
  private slowPathSize = 0;
  private deliveredHeld = 0;
  private resetPending = false;
  private readonly batchResult: ReusableSuccess<Batch<unknown>> | undefined;

  constructor(
    consumer: Consumer,
    store: Store,
    spec: QueueSpec,
    kind: 'history' | 'drain',
    batches: boolean,
  ) {
    super(consumer, store, spec, kind);
    this.marks = new Uint8Array(spec.capacity);
    this.batch = new SampleBatch(this.ring, store, batches ? spec.capacity : 0);
    this.batchResult = batches ? new ReusableSuccess(this.batch) : undefined;
  }

  get size(): number {
    return this.ring.size;
  }

  override get state(): InputState {
    return this.selection;
  }

  override get reason(): MissingReason | undefined {
    return this.selection === 'notSelected' ? undefined : this.lastReason;
  }

  /** Whether the present selection makes the activation degraded. */
  abstract get degrades(): boolean;

  /** Picks for the operator's present candidate. False if the candidate is to be skipped. */
  abstract select(): boolean;

  /** Counts and reports what the present selection lacks, now that its candidate is to run. */
  countLoss(): void {}

  /** Whether it skips every candidate from `time` on, unless another sample comes. */
  skipsFrom(_time: number): boolean {
    return false;
  }

  /** Whether `onWindow` need wait no longer for it. */
  isReady(time: number): boolean {
    return this.closed || this.newest >= time;
  }

  /** Whether it has had a sample captured after `time`. */
  hasLater(time: number): boolean {
    return this.newest > time;
  }

  holdsBetween(from: number, to: number): boolean {
    return this.ring.countUpTo(to) > this.ring.countUpTo(from - 1);
  }

  hasRoom(): boolean {
    return this.ring.size <= this.limit;
  }

  accept(sample: Cell): void {
    const { ring, consumer } = this;
    const { time } = sample;
    if (time < this.lastTime - consumer.resetAfterNs) this.reset(time);
    this.lastTime = time;
    this.counts.accepted++;
    if (ring.size >= this.slowPathSize && !this.makeRoom()) return;
    this.append(sample);
    if (time > this.newest) this.newest = time;
    else ring.sortLast();
    // Feedback answers an activation, so it cannot come before it.
    if (time <= this.lastCandidate && !this.spec.feedback) this.counts.late++;
    if (time >= this.awaitedTime) consumer.wake();
    consumer.noteArrival();
  }

  miss(count: number, earliest: number, latest: number): void {
    if (earliest < this.lastTime - this.consumer.resetAfterNs) {
      this.reset(earliest);
      this.lastTime = earliest;
    }
    this.dropped.add(count, earliest, latest);
    this.countMissed(count, this.slowPathSize < 0);
    while (this.ring.size > this.inUse) this.evict();
  }

  deliver(): void {
    if (this.picked >= 0) this.markDelivered(this.picked);
    const { slots, length } = this.batch;
    for (let index = 0; index < length; index++) this.markDelivered(slots[index]);
    this.cycleDrops = 0;
  }

  /** Ends the candidate's hold on what was picked. */
  release(): void {
    const { ring, spec } = this;
    this.unpick();
    if (this.resetPending) this.dropReset();
    while (ring.size > spec.depth) this.evict();
    if (spec.pacing !== 'paced') return;
    this.isDriverBehind = 2 * (ring.size - ring.countUpTo(this.lastCandidate)) > spec.depth;
  }

  override receiveBatch(): Result<Batch<unknown>> {
    return (this.selection === 'selected' && this.batchResult) || super.receiveBatch();
  }

  override abandon(): void {
    this.unpick();
    while (this.ring.size > 0) this.drop(0, 'unread');
    this.slowPathSize = -1;
    super.abandon();
  }

  stats(): InputStats {
    return this.counts.snapshot(this.ring.size - this.deliveredHeld);
  }

  /** Stores a sample as the last, and gives its slot. */
  protected append(sample: Cell): number {
    const { ring } = this;
    const slot = ring.append();
    this.store.put(slot, sample);
    ring.times[slot] = sample.time;
    ring.sequences[slot] = sample.sequence;
    this.marks[slot] = 0;
    return slot;
  }

  protected pickSlot(slot: number): void {
    this.picked = slot;
    this.time = this.ring.times[slot];
    this.sequence = this.ring.sequences[slot];
    this.marks[slot] |= Mark.InUse;
    this.inUse = 1;
  }

  protected pickRange(first: number, end: number): void {
    const { batch } = this;
    batch.length = end - first;
    this.inUse = end - first;
    for (let index = first; index < end; index++) {
      const slot = this.ring.slotAt(index);
      batch.slots[index - first] = slot;
      this.marks[slot] |= Mark.InUse;
    }
  }

  /** Ends the activation's view of its samples. */
  protected unpick(): void {
    const { batch, marks } = this;
    if (this.picked >= 0) marks[this.picked] &= ~Mark.InUse;
    for (; batch.length > 0; batch.length--) marks[batch.slots[batch.length - 1]] &= ~Mark.InUse;
    this.selection = 'notSelected';
    this.picked = -1;
    this.inUse = 0;
    this.store.endLoans();
  }

  protected override withoutPick(): Result<unknown> {
    if (!this.consumer.state.isReading) return this.unselected();
    if (this.selection !== 'selected') return this.empty();
    return fail('InvalidArgument', `${this.spec.path} gets batches; read it with receiveBatch()`);
  }

  /** Removes a sample. It counts as dropped only if it was never delivered. */
  protected drop(index: number, reason: DropReason): void {
    if (index > 0) this.ring.moveToFront(index);
    if (this.removeFirst(1) > 0) this.counts.dropped[reason]++;
    if (this.announcesRoom) this.announceRoom();
  }

  /** Frees the slots of the first samples, and says how many of those were never delivered. */
  protected removeFirst(count: number): number {
    const { ring, store, marks } = this;
    const delivered = ring.countMarked(marks, count);
    if (store.needsClear)
      for (let index = 0; index < count; index++) store.clear(ring.slotAt(index));
    ring.removeFirst(count);
    this.deliveredHeld -= delivered;
    return count - delivered;
  }

  /** Drops the oldest sample that is not in use, for lack of room. */
  protected evict(): void {
    let index = 0;
    while (this.marks[this.ring.slotAt(index)] & Mark.InUse) index++;
    this.evictAt(index);
  }

  protected evictAt(index: number): void {
    const time = this.ring.timeAt(index);
    this.dropped.add(1, time, time);
    this.drop(index, this.evictionReason);
  }

  /** Forgets the stream before a clock reset. */
  protected clearStreamState(): void {
    this.lastCandidate = Number.NEGATIVE_INFINITY;
    this.dropped.clear();
  }

  protected findNewest(): void {
    const { ring } = this;
    this.newest = ring.size > 0 ? ring.timeAt(ring.size - 1) : Number.NEGATIVE_INFINITY;
  }

  private markDelivered(slot: number): void {
    if (this.marks[slot] & Mark.Delivered) return;
    this.marks[slot] |= Mark.Delivered;
    this.counts.delivered++;
    this.deliveredHeld++;
  }

  /** Reached when it is abandoned, full, or fuller than ever. False if the sample is not to be stored. */
  private makeRoom(): boolean {
    if (this.slowPathSize < 0) {
      this.counts.dropped.unread++;
      return false;
    }
    if (this.mustEvict(this.ring.size, this.inUse)) this.evict();
    this.slowPathSize = this.counts.highWater;
    return true;
  }

  private reset(time: number): void {
    if (this.slowPathSize < 0) return;
    this.reportTimeJump(this.lastTime - time);
    for (let index = 0; index < this.ring.size; index++) {
      this.marks[this.ring.slotAt(index)] |= Mark.Reset;
    }
    this.dropReset();
    this.clearStreamState();
  }

  private dropReset(): void {
    const { ring } = this;
    this.resetPending = false;
    for (let index = 0; index < ring.size; ) {
      const marks = this.marks[ring.slotAt(index)];
      if (marks & Mark.Reset && !(marks & (Mark.InUse | Mark.ToFire))) {
        this.drop(index, 'reset');
      } else {
        if (marks & Mark.Reset) this.resetPending = true;
        index++;
      }
    }
    this.findNewest();
  }
}
