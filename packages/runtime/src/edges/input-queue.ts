import type { PlanGraph, PlannedFlow, PlannedInput } from '@hsdk/compile';
import { type Failure, fail, reusableFailure } from '@hsdk/diagnostics';
import { formatDuration, limits } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import type { Consumer, Edge, Producer } from './edge.ts';
import { type FullInput, producerWaits } from './full-input.ts';
import { type DropReason, InputCounts, type InputKind, type InputStats } from './input-counts.ts';
import { InputPort } from './input-port.ts';
import type { Store } from './storage/store.ts';

/** What the plan says of one queue. */
export interface QueueSpec extends Pick<PlannedFlow, 'pacing' | 'lossless'> {
  readonly path: string;
  /** The input's id; -1 for an inbox. */
  readonly id: number;
  readonly depth: number;
  readonly capacity: number;
  /** How much of an automatic depth is for work that could be done. The rest is for waiting on partners. */
  readonly backlog: number | null;
  readonly dropsOldest: boolean;
  /** Undefined for an input that is not connected. */
  readonly producer: Producer | undefined;
  /** How many free places the producer needs before it may run; 0 if it is never held here. */
  readonly reserve: number;
  /** Whether the producer's emit is refused, where another producer would be held. */
  readonly refuses: boolean;
  /** Whether its flow closes a loop. It then never holds its producer, nor keeps its operator going. */
  readonly feedback: boolean;
}

/** Reads what the plan says of an input's queue. */
export function queueSpecOf(
  graph: PlanGraph,
  plan: PlannedInput,
  producer: Producer | undefined,
): QueueSpec {
  const { path, id, depth, capacity, backlog, role, selector } = plan;
  const flow = graph.flows[plan.flow ?? -1];
  const { pacing = 'live', lossless = false, feedback = false, policy } = flow ?? {};
  const output = graph.outputs[flow?.output];
  const dropsOldest = policy === 'dropOldest';
  const refuses = output?.onFull === 'refuse';
  // A join input must first try to make room, even if the answer is then to refuse.
  const holds =
    producer && !dropsOldest && !feedback && (!refuses || role === 'member' || selector !== null);
  const reserve = holds ? output.maxEmitsPerCompute : 0;
  const ofFlow = { pacing, lossless, dropsOldest, producer, reserve, refuses, feedback };
  return { path, id, depth, capacity, backlog, ...ofFlow };
}

/** A bound on a queue's size that is never reached, and is still a small integer to V8. */
const UNLIMITED = 2 ** 30 - 1;
/** An advised depth allows for a lag that varies, and for what a cycle across threads drops early. */
const ADVICE_MARGIN = 1.5;

/** The storing side of an input: its depth, its counts, and the end of its stream. */
export abstract class InputQueue extends InputPort implements Edge {
  readonly input: number;
  readonly counts: InputCounts;
  /** Whether the producer has finished. */
  closed: boolean;
  /** The most that it may hold for its producer to run without `resolveFull`. */
  protected limit: number;
  /** Whether `announceRoom` must be called when a sample leaves. */
  protected announcesRoom = false;
  /** For how many more activations of its producer it drops its oldest, to break a cycle of waits. */
  protected cycleDrops = 0;
  /** Whether the latest decision, when it had no room, was to let its producer run all the same. */
  private admitsProducer = false;
  private hasReportedJump = false;
  private hasReportedLoss = false;
  private emptyFailure: Failure | undefined = undefined;
  private unselectedFailure: Failure | undefined = undefined;

  constructor(
    consumer: Consumer,
    store: Store,
    readonly spec: QueueSpec,
    readonly kind: InputKind,
  ) {
    super(consumer, store, spec.capacity);
    this.input = spec.id;
    this.counts = new InputCounts(kind);
    this.closed = spec.producer === undefined;
    this.limit =
      spec.reserve === 0 ? UNLIMITED : Math.min(spec.depth - spec.reserve, this.backlog - 1);
  }

  /** How many samples it holds. */
  abstract get size(): number;

  /** Whether it is read by a selector only, and makes no candidates. */
  get isSide(): boolean {
    return this.kind !== 'driver' && this.kind !== 'member';
  }

  /** Whether, when full, it can drop its oldest sample so as not to hold its producer. */
  get canDrop(): boolean {
    return this.kind !== 'driver';
  }

  /** Whether it can lack room while its operator is idle, which only `resolveFull` resolves. */
  get canFillWhileIdle(): boolean {
    return true;
  }

  /** Whether a producer on another thread may go on without credit, at the cost of the oldest samples. */
  get dropsWithoutCredit(): boolean {
    if (this.spec.dropsOldest || this.spec.feedback || this.kind === 'history') return true;
    return (this.kind === 'drain' || this.isFull) && !producerWaits(this as FullInput);
  }

  abstract accept(sample: Cell): void;

  abstract hasRoom(): boolean;

  /** Counts samples that overflowed on their way from another thread, with the span of their stamps. */
  abstract miss(count: number, earliest: number, latest: number): void;

  abstract stats(): InputStats;

  canAccept(): boolean {
    const { depth, dropsOldest, feedback } = this.spec;
    return this.size < depth || dropsOldest || feedback || this.admitsProducer;
  }

  holds(): boolean {
    return !this.hasRoom() && !this.spec.refuses && !this.admitsProducer;
  }

  awaitRoom(): void {
    this.announcesRoom = true;
  }

  close(): void {
    this.closed = true;
    this.announcesRoom = true;
    this.consumer.wake();
  }

  /** How many more samples a producer on another thread may send, by the latest decision. */
  credit(): number {
    const { depth, reserve } = this.spec;
    const free = depth - this.size;
    if (this.isFull) return this.admitsProducer ? Math.max(free, reserve) : free;
    if (this.backlog === UNLIMITED) return free;
    const spare = this.backlog - this.consumer.trigger.countWaiting(this.backlog);
    return spare > 0 ? Math.min(free, spare + Math.max(0, reserve - 1)) : 0;
  }

  /** Makes room if it can. If not, it decides whether its producer waits or it drops its oldest. */
  resolveFull(): void {
    if (this.isFull) this.discardUnusable();
    if (this.hasRoom()) this.admitsProducer = false;
    else if (!this.isFull) this.admitsProducer = this.credit() > 0;
    else if (!this.canDrop) this.admitsProducer = false;
    else this.admitsProducer = this.cycleDrops > 0 || !producerWaits(this as FullInput);
  }

  /** Lets its producer run this many more times, unless its own operator runs first. */
  breakCycle(activations: number): void {
    this.cycleDrops = activations;
    this.resolveFull();
    this.spec.producer?.wake();
  }

  /** Called when its producer has been allowed to run without room. */
  noteAdmitted(): void {
    if (this.cycleDrops > 0) this.cycleDrops--;
  }

  /** For a sample from another thread, whose credit was given ahead: makes room, and uses that credit up. */
  prepareForArrival(): void {
    if (!this.isFull || !this.canDrop) return;
    this.discardUnusable();
    this.noteAdmitted();
    this.admitsProducer = false;
  }

  /** Discards what no activation can pick, as far as that is needed to make room. */
  discardUnusable(): void {}

  /** Counts all that it holds, and all that comes later, as unread. */
  abandon(): void {
    this.limit = UNLIMITED;
  }

  /** Reports that a sample which it dropped was needed, and the depth that would have kept it. */
  reportLoss(neededDepth: number, effect = 'and dropped a sample that was then needed'): void {
    const { path, id, depth, reserve, lossless, dropsOldest } = this.spec;
    // No depth would help a flow that asked to lose samples.
    if (this.hasReportedLoss || dropsOldest) return;
    this.hasReportedLoss = true;
    const wanted = Math.ceil(ADVICE_MARGIN * Math.max(neededDepth, depth + 1)) + reserve;
    const required = Math.min(wanted, limits.queueDepth);
    this.consumer.reportWith('TEMPORAL_HISTORY_TOO_SHORT', {
      severity: lossless ? 'error' : 'warning',
      source: { input: id },
      required,
      provided: depth,
      detail: {
        message: `${path} was full at ${depth}, ${effect}. Give its flow queueDepth: ${required}.`,
      },
    });
  }

  protected get isFull(): boolean {
    const { depth, reserve } = this.spec;
    return reserve > 0 && this.size > depth - reserve;
  }

  protected get evictionReason(): DropReason {
    return this.spec.dropsOldest ? 'overflow' : 'rolled';
  }

  /** Warns that the stamps stepped back so far that it dropped what it held. */
  protected reportTimeJump(stepNs: number): void {
    if (this.hasReportedJump) return;
    this.hasReportedJump = true;
    const { path, id } = this.spec;
    const message = `The stamps on ${path} stepped back by ${formatDuration(stepNs)}, so it dropped what it held.`;
    const init = { source: { input: id }, detail: { message } };
    // A report calls the user's log sink, which must not run in the middle of an emit.
    queueMicrotask(() => this.consumer.reportWith('TEMPORAL_TIME_JUMP', init));
  }

  protected countMissed(count: number, abandoned: boolean): void {
    this.counts.accepted += count;
    this.counts.dropped[abandoned ? 'unread' : this.evictionReason] += count;
  }

  /** Whether a sample must go for one that arrives. If none must, the arrival counts for `highWater`. */
  protected mustEvict(size: number, inUse: number): boolean {
    const { counts, spec } = this;
    const held = spec.capacity > spec.depth ? size - inUse : size;
    if (held >= spec.depth) return true;
    if (held >= counts.highWater) counts.highWater = held + 1;
    return false;
  }

  protected announceRoom(): void {
    this.announcesRoom = this.closed;
    if (this.closed) this.consumer.wake();
    // Another thread learns how far its samples have come only by the credit that it gets.
    const { producer } = this.spec;
    if (!this.closed || producer?.pull) producer?.wake();
  }

  /** A history's backlog bounds what it keeps, and holds no producer. */
  private get backlog(): number {
    const { backlog, dropsOldest } = this.spec;
    return backlog === null || dropsOldest || this.kind === 'history' ? UNLIMITED : backlog;
  }

  /** What reading gives when the selector found nothing. */
  protected empty(): Failure {
    this.emptyFailure ??= reusableFailure(
      'InputEmpty',
      `${this.spec.path} has no sample for this activation; check its state before you read it`,
    );
    return this.emptyFailure;
  }

  protected unselected(): Failure {
    if (!this.consumer.state.isBusy) return fail('NotReady');
    this.unselectedFailure ??= reusableFailure(
      'InputNotSelected',
      `${this.spec.path} was not selected for this activation; check its state, or give it a selector in contract()`,
    );
    return this.unselectedFailure;
  }
}
