import type { Node } from '../activation/node.ts';
import { Trigger } from './trigger.ts';

/** A candidate per tick. Each tick's time is worked out from its number, so none drifts. */
export class OnClock extends Trigger {
  private origin = Number.NaN;
  private tick = 0;
  private done = false;

  constructor(
    node: Node,
    private readonly periodNs: number,
    private readonly startAt: number | null,
  ) {
    super(node);
  }

  override start(): void {
    this.origin = this.startAt ?? this.node.clock.reading;
  }

  hasCandidate(): boolean {
    return !this.done && this.node.alarm.isDue(this.nextTime());
  }

  take(): void {
    const now = this.node.clock.instant();
    // The rounding of tick times can put the estimate one out, either way.
    let newest = Math.floor((now - this.origin) / this.periodNs) + 1;
    while (newest > this.tick && this.timeOf(newest) > now) newest--;
    this.node.missedTicks += newest - this.tick;
    this.node.time = this.timeOf(newest);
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
    return this.timeOf(this.tick);
  }

  override cancel(): void {
    this.node.alarm.cancel();
  }

  private timeOf(tick: number): number {
    return this.origin + Math.round(tick * this.periodNs);
  }
}
