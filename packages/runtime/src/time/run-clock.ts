import { RuntimeError } from '@hsdk/diagnostics';
import type { Clock, ClockSource, Time } from '@hsdk/graph';
import { TimerQueue } from './timer-queue.ts';

// On Node the global is a getter, which costs a fifth of the reading.
const wall = performance;

/** The scheduler's progress, by which a clock knows whether its last reading will still do. */
export interface Pulse {
  readonly sweep: number;
  readonly sweeping: boolean;
}

/** A clock during one run. Without a source it stands at 0, for a graph that declares none. */
export class RunClock implements Clock {
  /** What operators wait for. */
  readonly timers: TimerQueue = new TimerQueue();
  /** Checks on silent operators. They keep no run going, and never move a simulated clock alone. */
  readonly watches: TimerQueue = new TimerQueue();
  /** Its nanoseconds per nanosecond of wall time; 0 for a clock that is moved in steps. */
  readonly speed: number;
  /** The latest reading taken. */
  reading = Number.NaN;
  private moving: boolean;
  private originTime = Number.NaN;
  private readAt = -1;
  protected epochNs: bigint | undefined;
  /** The clock whose `epochNs` counts: this one, unless it shares another's. */
  private readonly keeper: RunClock;

  constructor(
    readonly source: ClockSource | undefined,
    readonly pulse: Pulse,
    protected originMs = performance.now(),
    keeper?: RunClock,
  ) {
    this.keeper = keeper ?? this;
    const realtime = source?.kind === 'realtime';
    this.speed = source?.kind === 'playback' ? source.speed : Number(realtime);
    this.moving = realtime;
    this.epochNs = realtime ? wallEpochNs(this.originMs) : source?.epochNs;
    // Assigned after NaN, so that V8 stores both as unboxed doubles from the first.
    this.reading = 0;
    this.originTime = 0;
  }

  /** Begins the run at `time`. A real-time clock has been moving since it was made. */
  start(time: number, wallMs = performance.now()): void {
    if (this.moving) {
      this.readWall(wallMs);
      return;
    }
    this.reading = time;
    this.originTime = time;
    this.originMs = wallMs;
    this.moving = this.speed > 0;
  }

  now(): Time {
    if (this.moving) this.readWall(wall.now());
    return this.reading;
  }

  /** Takes a reading from a value of `performance.now()`. */
  readWall(wallMs: number): void {
    if (!this.moving) return;
    this.reading = this.originTime + Math.floor((wallMs - this.originMs) * 1e6 * this.speed);
    this.readAt = this.pulse.sweep;
  }

  /** Takes a reading, unless this sweep has one. The system clock costs as much as a whole chain. */
  refresh(): void {
    if (this.moving && (this.readAt !== this.pulse.sweep || !this.pulse.sweeping)) {
      this.readWall(wall.now());
    }
  }

  /** The reading for this sweep. */
  instant(): Time {
    this.refresh();
    return this.reading;
  }

  /** The `performance.now()` by which the clock reads `time`; infinite if it does not move. */
  wallMsAt(time: number): number {
    if (!this.moving) return Number.POSITIVE_INFINITY;
    return this.originMs + (time + 1 - this.originTime) / (1e6 * this.speed);
  }

  toEpochNs(time: Time): bigint {
    if (Number.isFinite(time)) return (this.keeper.epochNs ?? 0n) + BigInt(Math.round(time));
    throw new RuntimeError('InvalidArgument', `toEpochNs() needs a time, not ${String(time)}`);
  }

  fromEpochNs(epochNs: bigint): Time {
    if (typeof epochNs !== 'bigint') {
      throw new RuntimeError('InvalidArgument', 'fromEpochNs() needs a bigint, which stays exact');
    }
    this.keeper.epochNs ??= epochNs;
    const time = Number(epochNs - this.keeper.epochNs);
    if (Math.abs(time - this.reading) <= Number.MAX_SAFE_INTEGER) return time;
    const advice =
      this.source?.kind === 'realtime'
        ? 'run a recording on a PlaybackClock or SimulatedClock'
        : 'check its unit, and give the PlaybackClock or SimulatedClock an epochNs near it';
    throw new RuntimeError(
      'InvalidArgument',
      `stamp ${epochNs} is over 104 days from the clock's ${this.toEpochNs(this.reading)}; ${advice}`,
    );
  }
}

/** A value of `performance.now()` as nanoseconds since 1970. */
export function wallEpochNs(atMs: number): bigint {
  // The precise origin goes astray when the system's time has been set since the process began. The
  // system's time is read between two readings, so that a preempted thread is not taken for that.
  const beforeMs = performance.now();
  const systemMs = Date.now();
  const afterMs = performance.now();
  const { timeOrigin } = performance;
  const agrees = systemMs > timeOrigin + beforeMs - 2 && systemMs < timeOrigin + afterMs + 2;
  const wallMs = (agrees ? timeOrigin : systemMs - afterMs) + atMs;
  return BigInt(Math.round(wallMs * 1e3)) * 1000n;
}
