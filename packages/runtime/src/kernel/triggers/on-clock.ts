import { Ticks } from '../../time/ticks.ts';
import type { Node } from '../node.ts';
import { Trigger } from './trigger.ts';

/** A candidate per tick. */
export class OnClock extends Trigger {
  private readonly ticks: Ticks;
  private tick = 0;
  private done = false;

  constructor(
    node: Node,
    periodNs: number,
    private readonly startAt: number | null,
  ) {
    super(node);
    this.ticks = new Ticks(periodNs);
  }

  override start(): void {
    this.ticks.startAt(this.startAt ?? this.node.clock.reading);
  }

  hasCandidate(): boolean {
    return !this.done && this.node.alarm.isDue(this.nextTime());
  }

  take(): void {
    const now = this.node.clock.instant();
    let newest = this.ticks.periodsUntil(now) + 1;
    while (newest > this.tick && this.ticks.timeOf(newest) > now) newest--;
    this.node.missedTicks += newest - this.tick;
    this.node.time = this.ticks.timeOf(newest);
    this.tick = newest + 1;
  }

  settle(): void {
    const { node } = this;
    this.done = !node.isSource;
    for (const side of node.sides) if (!side.closed || side.hasLater(node.time)) this.done = false;
    node.wake();
  }

  exhausted(): boolean {
    if (this.done) return true;
    for (const side of this.node.sides) {
      if (side.closed && side.skipsFrom(this.nextTime())) return true;
    }
    return false;
  }

  nextTime(): number {
    return this.ticks.timeOf(this.tick);
  }

  override cancel(): void {
    this.node.alarm.cancel();
  }
}
