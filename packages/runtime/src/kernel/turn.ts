import type { Node } from './node.ts';

/**
 * An operator with several inputs, or a clock and an input, settles a candidate only after all that
 * is upstream has run: it waits for a round. An `onReady` source need never rest, though, so on a
 * moving clock it also goes when waiting can bring it nothing more.
 */
export class Turn {
  private status: 'none' | 'waiting' | 'cleared' = 'none';
  private readonly hasLossyInput: boolean;
  private overflows = 0;
  /** `laggingArrivals` when a slice of wall time last ended on its wait; -1 if none has since its last round. */
  private arrivalsAtSliceEnd = -1;
  /** The count of `laggingArrivals` at which a whole slice brought none. */
  private stalledAtArrivals = -1;

  constructor(
    private readonly node: Node,
    private readonly isBelowOnReady: boolean,
    dropsOldest: boolean,
  ) {
    this.hasLossyInput = isBelowOnReady && dropsOldest;
  }

  get isWaiting(): boolean {
    return this.status !== 'none';
  }

  /** Whether it may settle its candidate now. If not, it waits for a round. */
  mayGo(): boolean {
    const isCleared = this.status === 'cleared';
    this.leave();
    if (isCleared || (this.hasLossyInput && this.hasOverflowed())) return true;
    const { scheduler, task } = this.node;
    if (!scheduler.simulated && (scheduler.isQuiet() || this.hasWaitedEnough())) return true;
    this.status = 'waiting';
    scheduler.rounds.waiting.add(task.rank);
    return false;
  }

  /** Stops waiting. */
  leave(): void {
    if (this.status === 'none') return;
    this.status = 'none';
    this.node.scheduler.rounds.waiting.remove(this.node.task.rank);
  }

  /** A round lets it go. */
  clear(): void {
    this.status = 'cleared';
    this.arrivalsAtSliceEnd = -1;
    this.node.wake();
  }

  /** A slice of wall time has ended, and upstream has still not come to rest. */
  noteSliceEnd(): void {
    const arrivals = this.laggingArrivals();
    if (arrivals === this.arrivalsAtSliceEnd) this.stalledAtArrivals = arrivals;
    this.arrivalsAtSliceEnd = arrivals;
    this.node.wake();
  }

  /** A `dropOldest` queue never holds its producer, so once it overflows, upstream will not come to rest. */
  private hasOverflowed(): boolean {
    const { inputs, selection } = this.node;
    const before = this.overflows;
    this.overflows = 0;
    for (const input of inputs) this.overflows += input.counts.dropped.overflow;
    if (selection) for (const side of selection.sides) side.awaitedTime = Number.NEGATIVE_INFINITY;
    return this.overflows !== before;
  }

  private hasWaitedEnough(): boolean {
    const isOverdue = this.arrivalsAtSliceEnd >= 0;
    if (!this.isBelowOnReady && !isOverdue) return false;
    const arrivals = this.laggingArrivals();
    return arrivals === 0 || (isOverdue && arrivals === this.stalledAtArrivals);
  }

  /** Grows with each sample on a side input that is not yet past the candidate; 0 if all are. */
  private laggingArrivals(): number {
    const { selection, trigger } = this.node;
    if (selection === undefined) return 0;
    const time = trigger.nextTime();
    let count = 0;
    for (let index = 0; index < selection.sides.length; index++) {
      const side = selection.sides[index];
      if (side.closed || side.spec.feedback) continue;
      if (!side.hasLater(time)) count += side.counts.accepted + 1;
    }
    return count;
  }
}
