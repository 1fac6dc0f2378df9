import type { Node } from './node.ts';

/**
 * An operator with several inputs, or a clock and an input, settles a candidate only after all that
 * is upstream has run. An upstream that never rests must not shut it out, though, so it also goes
 * when waiting can bring it nothing more.
 */
export class Turn {
  private queued = false;
  private cleared = false;
  /** Whether an `onReady` source, which need never rest, is upstream. */
  private readonly restless: boolean;
  private readonly lossy: boolean;
  private overflows = 0;
  /** Whether it has waited through the end of a slice of wall time. */
  private overdue = false;
  private arrivals = -1;
  /** The count of `laggingArrivals` at which a whole slice brought none. */
  private dryAt = -1;

  constructor(private readonly node: Node) {
    const connected = node.inputs.map(({ spec }) => spec);
    this.restless = connected.some(
      ({ producer }) => producer && producer.plan.readySources !== 'none',
    );
    this.lossy = this.restless && connected.some(({ dropsOldest }) => dropsOldest);
  }

  /** Whether it would always go at once: with no side input, waiting can bring it nothing. */
  get isFormality(): boolean {
    const { node } = this;
    return this.restless && !this.lossy && node.sides.length === 0 && !node.scheduler.simulated;
  }

  /** Leaves the queue for the next round, and says whether a round has let it go. */
  leaveQueue(): boolean {
    return this.queued && this.dequeue();
  }

  /** Says whether it may go without a round; if not, it queues for one. */
  goOrQueue(): boolean {
    const { node } = this;
    if (this.lossy && this.hasOverflowed()) return true;
    if (!node.scheduler.simulated && (node.scheduler.isQuiet() || this.hasWaitedEnough()))
      return true;
    this.queued = true;
    node.scheduler.rounds.waiting.add(node.segment.index);
    return false;
  }

  /** A round lets it go. */
  clear(): void {
    this.cleared = true;
    this.overdue = false;
    this.node.wake();
  }

  /** A slice of wall time has ended, and upstream has still not come to rest. */
  outwait(): void {
    const arrivals = this.laggingArrivals();
    if (this.overdue && arrivals === this.arrivals) this.dryAt = arrivals;
    this.arrivals = arrivals;
    this.overdue = true;
    this.node.wake();
  }

  private dequeue(): boolean {
    const { cleared, node } = this;
    this.queued = false;
    this.cleared = false;
    node.scheduler.rounds.waiting.remove(node.segment.index);
    return cleared;
  }

  /** Upstream runs only as far as the queues have room, and one that drops has none. */
  private hasOverflowed(): boolean {
    const before = this.overflows;
    this.overflows = 0;
    for (const input of this.node.inputs) this.overflows += input.tally.dropped.overflow;
    for (const side of this.node.sides) side.awaitedTime = Number.NEGATIVE_INFINITY;
    return this.overflows !== before;
  }

  private hasWaitedEnough(): boolean {
    if (!this.restless && !this.overdue) return false;
    const arrivals = this.laggingArrivals();
    return arrivals === 0 || (this.overdue && arrivals === this.dryAt);
  }

  /** Grows with each sample on a side input that is not yet past the candidate; 0 if all are. */
  private laggingArrivals(): number {
    const { sides, trigger } = this.node;
    const time = trigger.nextTime();
    let count = 0;
    for (let index = 0; index < sides.length; index++) {
      const side = sides[index];
      if (!side.closed && !side.hasLater(time)) count += side.tally.accepted + 1;
    }
    return count;
  }
}
