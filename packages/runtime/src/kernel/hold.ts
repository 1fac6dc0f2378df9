import { reportSourceHeld } from '../diagnose/stream-reports.ts';
import type { Edge } from '../edges/edge.ts';
import type { InputQueue } from '../edges/input-queue.ts';
import { justAfter } from '../time/next-time.ts';
import { Timer } from '../time/timer-queue.ts';
import { Gate } from './gate.ts';
import type { Node } from './node.ts';

/** How long silence may last before it is explained, and how long a source counts as lively. */
export const PATIENCE_NS = 1e9;

/** What keeps an operator from running while a queue that it feeds is full. */
export class Hold {
  /** Every edge that it feeds, and those of them that end on this thread. */
  readonly edges: Edge[] = [];
  readonly queues: InputQueue[] = [];
  private waivedTurn = -1;
  private heldTurn = -1;
  private heldSince = Number.NaN;
  /** Set for a source that has a time to keep, until it has been reported as held. */
  private overdue: Timer | undefined;
  private review: Timer | undefined;

  constructor(private readonly node: Node) {
    const { kind } = node.plan.trigger;
    if (kind === 'onClock' || kind === 'onTimer') {
      this.overdue = new Timer(node.plan.id, () => this.checkOverdue());
    }
  }

  /** Whether it has work, and only a full queue is in the way. */
  get isHeld(): boolean {
    const { node } = this;
    const hasWork = node.gate === Gate.Ending || (node.gate === 0 && node.trigger.hasCandidate());
    return hasWork && this.waivedTurn !== this.turn && !node.outputSet.hasRoom();
  }

  /** Asked when a queue is full: whether it may run all the same. If not, it waits to be woken. */
  isWaived(): boolean {
    if (this.waivedTurn === this.turn) return true;
    const { node, edges, queues, overdue } = this;
    for (let index = 0; index < edges.length; index++) {
      if (!edges[index].hasRoom()) edges[index].awaitRoom();
    }
    for (let index = 0; index < queues.length; index++) {
      if (queues[index].needsVerdict && !queues[index].hasRoom()) node.scheduler.crowding.add(node);
    }
    if (overdue !== undefined && this.heldTurn !== this.turn) {
      this.heldTurn = this.turn;
      this.heldSince = node.clock.instant();
      if (overdue.index < 0) this.watch(overdue, justAfter(this.heldSince + PATIENCE_NS));
    }
    return false;
  }

  /** Lets it run once, although a queue is full. */
  waive(): void {
    this.waivedTurn = this.turn;
    this.node.wake();
  }

  /** Wakes every operator that it feeds on this thread. */
  wakeReceivers(): void {
    for (const queue of this.queues) queue.node.wake();
  }

  /** Brings the scheduler round at `time`, when a verdict that rests on this operator may change. */
  reviewAt(time: number): void {
    this.review ??= new Timer(this.node.plan.id, () => {});
    this.watch(this.review, time);
  }

  /** Numbers the operator's candidates, so that a note about one expires with it. */
  private get turn(): number {
    return this.node.activations + this.node.skipped;
  }

  private watch(timer: Timer, time: number): void {
    timer.time = time;
    this.node.clock.watches.set(timer);
  }

  private checkOverdue(): void {
    const { node, overdue } = this;
    if (overdue === undefined || this.heldTurn !== this.turn || !node.isSource) return;
    const heldNs = node.clock.reading - this.heldSince;
    if (heldNs <= PATIENCE_NS) {
      this.watch(overdue, justAfter(this.heldSince + PATIENCE_NS));
    } else if (this.isHeld) {
      this.overdue = undefined;
      reportSourceHeld(node, heldNs);
    }
  }
}
