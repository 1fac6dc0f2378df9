import { RuntimeError } from '@hsdk/diagnostics';
import type { Clock, ClockSource, Time } from '@hsdk/graph';
import { TimerQueue } from './timer-queue.ts';

// On Node the global is a getter, which costs a fifth of the reading.
const wall = performance;

/** The scheduler's progress. A clock reuses its last reading until the next sweep begins. */
export interface SweepCounter {
  readonly sweep: number;
  readonly sweeping: boolean;
}

/** A clock during one run. Without a source it stands at 0, for a graph that declares none. */
export class RunClock implements Clock {
  /** The timers that operators wait for. */
  readonly timers: TimerQueue = new TimerQueue();
  /** Timers for warnings and time limits. Alone they neither keep a run alive nor advance simulated time. */
  readonly backgroundTimers: TimerQueue = new TimerQueue();
  /** How fast it runs relative to wall time; 0 for a simulated or manual clock. */
  readonly speed: number;
  /** The latest reading taken. */
  reading = Number.NaN;
  private moving: boolean;
  private originTime = Number.NaN;
  private readInSweep = -1;
  protected epochNs: bigint | undefined;
  /** The clock that stores the epoch: this one, unless it shares another's. */
  private readonly epochOwner: RunClock;

  constructor(
    readonly source: ClockSource | undefined,
    readonly scheduler: SweepCounter,
    protected originMs = performance.now(),
    epochOwner?: RunClock,
  ) {
    this.epochOwner = epochOwner ?? this;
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
    this.readInSweep = this.scheduler.sweep;
  }

  /** Takes a reading, unless this sweep has one. The system clock costs as much as a whole chain. */
  refresh(): void {
    if (this.moving && (this.readInSweep !== this.scheduler.sweep || !this.scheduler.sweeping)) {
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
    if (Number.isFinite(time)) return (this.epochOwner.epochNs ?? 0n) + BigInt(Math.round(time));
    throw new RuntimeError('InvalidArgument', `toEpochNs() needs a time, not ${String(time)}`);
  }

  fromEpochNs(epochNs: bigint): Time {
    if (typeof epochNs !== 'bigint') {
      throw new RuntimeError('InvalidArgument', 'fromEpochNs() needs a bigint, which stays exact');
    }
    this.epochOwner.epochNs ??= epochNs;
    const time = Number(epochNs - this.epochOwner.epochNs);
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
  // `timeOrigin` is precise, but wrong if the system time was changed after the process began.
  // `Date.now()` is read between two readings, so that preemption is not mistaken for such a change.
  const beforeMs = performance.now();
  const systemMs = Date.now();
  const afterMs = performance.now();
  const { timeOrigin } = performance;
  const agrees = systemMs > timeOrigin + beforeMs - 2 && systemMs < timeOrigin + afterMs + 2;
  const wallMs = (agrees ? timeOrigin : systemMs - afterMs) + atMs;
  return BigInt(Math.round(wallMs * 1e3)) * 1000n;
}
