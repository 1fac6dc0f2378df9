import { fail, type Result, ReusableSuccess } from '@hsdk/diagnostics';
import type { Batch, InputState, MissingReason } from '@hsdk/graph';
import { reportTimeJump } from '../diagnose/stream-reports.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { nobody } from './edge.ts';
import type { QueueSpec } from './input-queue.ts';
import { Mark, MarkedQueue } from './marked-queue.ts';
import { SampleBatch } from './sample-batch.ts';
import type { Store } from './storage/store.ts';

/** An input with a selector. It holds its samples in order of capture time. */
export abstract class SideQueue extends MarkedQueue {
  /** The capture time of the latest arrival. */
  lastTime = Number.NaN;
  /** An arrival captured at or after this time wakes the operator. */
  awaitedTime = Number.POSITIVE_INFINITY;
  /** Whether it made the last candidate skip. */
  skipping = false;
  protected selection: InputState = 'notSelected';
  protected missingReason: MissingReason | undefined = undefined;
  /** The reference time of the last candidate. */
  protected lastCandidate = Number.NEGATIVE_INFINITY;
  protected readonly batch: SampleBatch;
  /** No sample held was captured later. */
  private newest = Number.NEGATIVE_INFINITY;
  private readonly batchResult: ReusableSuccess<Batch<unknown>>;
  private resetPending = false;

  constructor(
    node: Node,
    store: Store,
    spec: QueueSpec,
    private readonly batches: boolean,
  ) {
    super(node, store, spec);
    this.batch = new SampleBatch(this.ring, store, batches ? spec.capacity : 0);
    this.batchResult = new ReusableSuccess(this.batch);
  }

  override get state(): InputState {
    return this.selection;
  }

  override get reason(): MissingReason | undefined {
    return this.selection === 'notSelected' ? undefined : this.missingReason;
  }

  override get needsVerdict(): boolean {
    return true;
  }

  /** Why the selector last found nothing, if it did not; this outlasts the activation. */
  get lastReason(): MissingReason | undefined {
    return this.missingReason;
  }

  /** Picks for the operator's present candidate. False if the candidate is to be skipped. */
  abstract select(): boolean;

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

  accept(value: unknown): void {
    const { time } = this.sender;
    if (time < this.lastTime - this.node.resetAfterNs) this.reset();
    this.lastTime = time;
    if (!this.admit()) return;
    this.append(value);
    if (time > this.newest) this.newest = time;
    else this.ring.sortLast();
    if (time <= this.lastCandidate) this.tally.late++;
    if (time >= this.awaitedTime) this.node.segment.poke();
    this.node.noteArrival();
  }

  deliver(): void {
    if (this.picked >= 0) this.markDelivered(this.picked);
    const { slots, length } = this.batch;
    for (let index = 0; index < length; index++) this.markDelivered(slots[index]);
  }

  /** Ends the candidate's hold on what was picked. */
  release(): void {
    this.unpick();
    if (this.resetPending) this.dropReset();
    while (this.ring.size > this.spec.depth) this.evict();
  }

  override receiveBatch(): Result<Batch<unknown>> {
    return this.batches && this.selection === 'selected' ? this.batchResult : super.receiveBatch();
  }

  protected pickOne(index: number): void {
    this.picked = this.ring.slotAt(index);
    this.use(this.picked);
  }

  protected pickRange(first: number, end: number): void {
    const { batch } = this;
    batch.length = end - first;
    for (let index = first; index < end; index++) {
      const slot = this.ring.slotAt(index);
      batch.slots[index - first] = slot;
      this.use(slot);
    }
  }

  protected override unpick(): void {
    const { batch, marks } = this;
    if (this.picked >= 0) marks[this.picked] &= ~Mark.InUse;
    for (; batch.length > 0; batch.length--) marks[batch.slots[batch.length - 1]] &= ~Mark.InUse;
    this.selection = 'notSelected';
    super.unpick();
  }

  protected override withoutPick(): Result<unknown> {
    if ((this.node.gate & Gate.Readable) === 0) return this.unselected();
    if (this.selection !== 'selected') return fail('InputEmpty');
    return fail('InvalidArgument', `${this.spec.path} gets batches; read it with receiveBatch()`);
  }

  protected get connected(): boolean {
    return this.sender !== nobody;
  }

  /** Forgets what it knew of the stream before a clock reset. */
  protected forget(): void {
    this.lastCandidate = Number.NEGATIVE_INFINITY;
  }

  protected findNewest(): void {
    const { ring } = this;
    this.newest = ring.size > 0 ? ring.timeAt(ring.size - 1) : Number.NEGATIVE_INFINITY;
  }

  private reset(): void {
    if (this.crowdedAt < 0) return;
    reportTimeJump(this, this.lastTime - this.sender.time);
    for (let index = 0; index < this.ring.size; index++) {
      this.marks[this.ring.slotAt(index)] |= Mark.Reset;
    }
    this.dropReset();
    this.forget();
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
