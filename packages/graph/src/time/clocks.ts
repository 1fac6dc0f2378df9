import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { checkOptions } from '../options.ts';
import { refusal } from '../refusal.ts';
import type { Duration, Time } from './units.ts';

/** What an operator reads as `ctx.clock`. */
export interface Clock {
  /** The clock's present reading. */
  now(): Time;
  /** A time as nanoseconds since 1970. */
  toEpochNs(time: Time): bigint;
  /** Nanoseconds since 1970 as a time. Throws for a stamp over 104 days from the present reading. */
  fromEpochNs(epochNs: bigint): Time;
}

/** Options of the clocks that need not run on wall time. */
export interface EpochOptions {
  /** The absolute stamp of time 0. Without it, that is the first stamp that a source converts. */
  readonly epochNs?: bigint;
}

function refuseValue(message: string): never {
  throw refusal('InvalidArgument', 'GRAPH_OPTION_INVALID', message);
}

function checkedEpoch({ epochNs }: EpochOptions): bigint | undefined {
  if (epochNs === undefined || typeof epochNs === 'bigint') return epochNs;
  refuseValue('epochNs must be a bigint, so that it stays exact');
}

/** Moves with the monotonic clock. Time 0 is the start of the run. */
export class RealtimeClock {
  /** Tells it from other clocks. */
  readonly kind = 'realtime';
}

/** Moves with the monotonic clock, times `speed`, over the stamps of a recording. */
export class PlaybackClock {
  /** Tells it from other clocks. */
  readonly kind = 'playback';
  /** How many times as fast as real time it moves. */
  readonly speed: number;
  /** Its time 0 in nanoseconds since 1970, if that was given. */
  readonly epochNs: bigint | undefined;

  constructor(options: EpochOptions & { readonly speed?: number } = {}) {
    checkOptions('a PlaybackClock', options, ['speed', 'epochNs']);
    this.speed = options.speed ?? 1;
    this.epochNs = checkedEpoch(options);
    if (!Number.isFinite(this.speed) || this.speed <= 0) {
      refuseValue(`speed must be above 0, not ${describeValue(this.speed)}`);
    }
  }
}

/** Jumps to the next due event once nothing can run, so a run is quick and repeats exactly. */
export class SimulatedClock {
  /** Tells it from other clocks. */
  readonly kind = 'simulated';
  /** Its time 0 in nanoseconds since 1970, if that was given. */
  readonly epochNs: bigint | undefined;

  constructor(options: EpochOptions = {}) {
    checkOptions('a SimulatedClock', options, ['epochNs']);
    this.epochNs = checkedEpoch(options);
  }
}

/** Moves only by `advance`. Pass it to the run as well, in `clocks`. */
export class ManualClock {
  /** Tells it from other clocks. */
  readonly kind = 'manual';
  /** Its time 0 in nanoseconds since 1970, if that was given. */
  readonly epochNs: bigint | undefined;
  readonly #runs = new Set<(duration: Duration) => Promise<void>>();

  constructor(options: EpochOptions = {}) {
    checkOptions('a ManualClock', options, ['epochNs']);
    this.epochNs = checkedEpoch(options);
  }

  /** Moves time on in one step. Resolves once every run on this clock has nothing left to run. */
  advance(duration: Duration): Promise<void> {
    if (!Number.isFinite(duration) || duration < 0) {
      throw new RuntimeError(
        'InvalidArgument',
        `a clock cannot advance by ${describeValue(duration)} ns`,
      );
    }
    return Promise.all(Array.from(this.#runs, (move) => move(duration))).then(() => undefined);
  }

  /** How a run hears of each advance. Gives the function that stops it. */
  follow(move: (duration: Duration) => Promise<void>): () => void {
    this.#runs.add(move);
    return () => this.#runs.delete(move);
  }
}

/** Any of the clocks that a graph can declare. */
export type ClockSource = RealtimeClock | PlaybackClock | SimulatedClock | ManualClock;

const clockKinds: readonly unknown[] = ['realtime', 'playback', 'simulated', 'manual'];

/** Whether a value is one of the four clocks. */
export function isClockSource(value: unknown): value is ClockSource {
  return clockKinds.includes((value as ClockSource | undefined)?.kind);
}

/** Names a clock of one graph. Made by `addClock` or `importClock`. */
export class ClockKey {
  declare private readonly brand: never;

  constructor(
    /** The name that the clock was declared with. */
    readonly name: string,
  ) {
    Object.freeze(this);
  }
}
