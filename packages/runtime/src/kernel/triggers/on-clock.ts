import { HistoryQueue } from '../../edges/history-queue.ts';
import type { SideQueue } from '../../edges/side-queue.ts';
import { Ticks } from '../../time/ticks.ts';
import { WakeUp } from '../../time/wake-up.ts';
import { Trigger, type Triggered } from './trigger.ts';

/** Ctrl-C drains for two seconds, in which there must be time for a final tick and a safe one. */
const DRAIN_WAIT_NS = 5e8;

/** A candidate per tick. */
export class OnClock extends Trigger {
  private readonly ticks: Ticks;
  private readonly alarm: WakeUp;
  private readonly defaults: readonly HistoryQueue[];
  /** The side inputs that it ends with: all but feedback. */
  private readonly upstream: readonly SideQueue[];
  private readonly endsWithInputs: boolean;
  private tick = 0;
  /** So as not to finish on stale data, it may get a last tick in which its defaults stand in. */
  private phase: 'ticking' | 'lastTick' | 'done' = 'ticking';
  /** Whether the present tick runs, with every input that has a `safeDefault` defaulted. */
  private isSafe = false;
  private mustTickNow = false;

  constructor(
    operator: Triggered,
    private readonly sides: readonly SideQueue[],
    periodNs: number,
    private readonly startAt: number | null,
  ) {
    super(operator);
    this.ticks = new Ticks(periodNs);
    this.alarm = new WakeUp(operator.clock, operator.plan.id, () => operator.wake());
    this.defaults = sides.filter((it) => it instanceof HistoryQueue).filter(hasSafeDefault);
    this.upstream = sides.filter(({ spec }) => !spec.feedback);
    this.endsWithInputs = this.upstream.some(({ spec }) => spec.producer !== undefined);
  }

  override start(): void {
    this.ticks.startAt(this.startAt ?? this.operator.clock.reading);
  }

  hasCandidate(): boolean {
    return this.phase !== 'done' && (this.alarm.isDue(this.nextTime()) || this.cannotWait());
  }

  take(): void {
    const now = this.operator.clock.instant();
    this.isSafe = this.defaults.length === 0;
    if (this.cannotWait()) {
      this.moment.time = now;
      this.phase = 'done';
      for (const side of this.defaults) side.forceDefault();
      return;
    }
    let newest = this.ticks.periodsUntil(now) + 1;
    while (newest > this.tick && this.ticks.timeOf(newest) > now) newest--;
    this.missedTicks += newest - this.tick;
    this.moment.time = this.ticks.timeOf(newest);
    this.tick = newest + 1;
  }

  override deliver(): void {
    this.isSafe = this.defaults.every(isDefaulted);
  }

  settle(): void {
    this.operator.wake();
    if (!this.endsWithInputs || this.phase === 'done') return;
    for (const side of this.upstream) if (!side.closed || side.hasLater(this.moment.time)) return;
    this.phase = this.isSafe || this.phase === 'lastTick' ? 'done' : 'lastTick';
    for (const side of this.defaults) side.forceDefault();
  }

  exhausted(): boolean {
    if (this.phase === 'done') return true;
    for (const side of this.sides) if (side.closed && side.skipsFrom(this.nextTime())) return true;
    return false;
  }

  nextTime(): number {
    return this.ticks.timeOf(this.tick);
  }

  override tickNow(): void {
    this.mustTickNow = this.defaults.length > 0;
    this.operator.wake();
  }

  /** A motor whose command comes as feedback is a source, and must still stop at its safe command. */
  override requestLastTick(): boolean {
    if (this.isSafe || !this.defaults.some(({ spec }) => spec.feedback)) return false;
    this.tickNow();
    return true;
  }

  override cancel(): void {
    this.alarm.cancel();
  }

  /** Whether a stop needs the last tick now: its time is nearly up, or the next tick is far off. */
  private cannotWait(): boolean {
    const { host, clock } = this.operator;
    if (this.mustTickNow) return true;
    if (!host.status.stopping || this.defaults.length === 0 || clock.speed === 0) return false;
    const isFar = this.nextTime() - clock.instant() > DRAIN_WAIT_NS * clock.speed;
    return isFar && this.endsWithInputs && this.upstream.every(isClosed);
  }
}

function isClosed(side: SideQueue): boolean {
  return side.closed;
}

function hasSafeDefault(side: HistoryQueue): boolean {
  return side.hasSafeDefault;
}

function isDefaulted(side: HistoryQueue): boolean {
  return side.state === 'defaulted';
}
