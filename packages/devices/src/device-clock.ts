import type { Duration, Rate, Time } from '@hsdk/graph';
import { ClockEstimator, checkOptions } from '@hsdk/graph/add-on';
import { check } from './options.ts';

/** Options of {@link deviceClock}. */
export interface DeviceClockOptions {
  /** The width of the counter, from 2 to 64. It wraps to 0 at `2 ** bits`. */
  readonly bits: number;
  /** What one count stands for, such as `us(1)`; or the counter's rate, such as `hz(32_768)`. */
  readonly tick: Duration | Rate;
}

/** Turns the readings of one device's counter into capture times. */
export interface DeviceClock {
  /**
   * The capture time of a reading that arrived at `now`. It is never before the last one given, nor
   * after `now`. Call it in order of arrival.
   */
  captureTime(counter: number | bigint, now: Time): Time;
}

/** The RC oscillator in a sensor or a microcontroller may be off by a few percent. */
const MAX_DRIFT = 0.05;
/** A reading that seems this much earlier or later than those before it is out of line. */
const TOLERANCE_NS = 1e8;
/** Late readings that have not begun to catch up after this long are no backlog. */
const MAX_LATE_NS = 1e9;

/** Follows a counter that wraps, drifts and restarts. Each device needs a clock of its own. */
export function deviceClock(options: DeviceClockOptions): DeviceClock {
  checkOptions('deviceClock', options, ['bits', 'tick']);
  const { bits, tick } = options;
  check.integer("deviceClock's bits", bits, 2, 64);
  const tickNs = typeof tick === 'number' ? tick : 1e9 / tick?.hz;
  const isTick = Number.isFinite(tickNs) && tickNs >= 0.01;
  check.that(isTick, "deviceClock's tick", tick, 'a duration such as us(1), or a rate in hz()');
  return new CounterClock(bits, tickNs);
}

class CounterClock implements DeviceClock {
  readonly #estimator = new ClockEstimator(MAX_DRIFT);
  /** How long the counter takes to wrap. */
  readonly #period: number;
  /** The last reading that was in line, its unwrapped time on the device, and the step to it. */
  #counter: number | bigint | undefined;
  #stamp = 0;
  #step = 0;
  #wasOutOfLine = false;
  /** When readings began to be late, and by how much. */
  #lateSince = Number.NaN;
  #lateBy = 0;
  #lastTime = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly bits: number,
    private readonly tick: number,
  ) {
    this.#period = 2 ** bits * tick;
  }

  captureTime(counter: number | bigint, now: Time): Time {
    // A field that was read as signed is as good as an unsigned one.
    const isCount = typeof counter === 'bigint' || Number.isInteger(counter);
    const fits = isCount && counter >= -(2 ** (this.bits - 1)) && counter < 2 ** this.bits;
    if (!fits) check.refuse('the counter', counter, `an integer of ${this.bits} bits`);
    if (!Number.isFinite(now)) check.refuse("captureTime's now", now, 'ctx.clock.now()');
    this.#lastTime = Math.min(Math.max(this.#estimate(counter, now), this.#lastTime + 1), now);
    return this.#lastTime;
  }

  #estimate(counter: number | bigint, now: Time): Time {
    if (this.#counter === undefined) return this.#restart(counter, now);
    const estimator = this.#estimator;
    const moved = this.#countsFrom(this.#counter, counter) * this.tick;
    const last = estimator.predict(this.#stamp);
    const tolerance = TOLERANCE_NS + (now - last) * MAX_DRIFT;
    // Of the times at which the counter read this, the latest that is not in the future.
    const horizon = now + Math.min(tolerance, this.#period / 4);
    const period = estimator.predict(this.#stamp + this.#period) - last;
    const wraps = Math.floor((horizon - estimator.predict(this.#stamp + moved)) / period);
    const step = moved + wraps * this.#period;
    const time = estimator.predict(this.#stamp + step);
    const lateBy = now - time;
    const isLate = lateBy > tolerance;

    // A packet that was overtaken on its way.
    if (step < 0 && !isLate) return time;
    // A backlog goes on from the last reading, with no hole.
    if (step < 0 || (isLate && step > 4 * this.#step + TOLERANCE_NS)) {
      // One such reading may be corrupt. A second means that the counter has started again.
      if (this.#wasOutOfLine) return this.#restart(counter, now);
      this.#wasOutOfLine = true;
      return now;
    }
    if (isLate && this.#staysLate(lateBy, now)) return this.#restart(counter, now);

    this.#counter = counter;
    this.#stamp += step;
    this.#step = step;
    this.#wasOutOfLine = false;
    if (isLate) return time;
    this.#lateSince = Number.NaN;
    return estimator.observe(this.#stamp, now);
  }

  /** The shorter way round, so that it is exact however wide the counter is. */
  #countsFrom(from: number | bigint, to: number | bigint): number {
    if (typeof from === 'bigint' || typeof to === 'bigint') {
      return Number(BigInt.asIntN(this.bits, BigInt(to) - BigInt(from)));
    }
    const size = 2 ** this.bits;
    return to - from - Math.round((to - from) / size) * size;
  }

  #staysLate(lateBy: number, now: Time): boolean {
    if (Number.isNaN(this.#lateSince) || lateBy < this.#lateBy - TOLERANCE_NS) {
      this.#lateSince = now;
      this.#lateBy = lateBy;
    }
    return now - this.#lateSince > MAX_LATE_NS;
  }

  #restart(counter: number | bigint, now: Time): Time {
    this.#counter = counter;
    this.#stamp = 0;
    this.#step = 0;
    this.#wasOutOfLine = false;
    this.#lateSince = Number.NaN;
    this.#estimator.reset();
    return this.#estimator.observe(0, now);
  }
}
