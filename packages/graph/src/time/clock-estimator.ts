import type { Time } from './units.ts';

/** Each bucket keeps the least delayed sample of this many nanoseconds of the device's time. */
const BUCKET = 5e8;
/** The drift is fitted to this many buckets at most, once there are a few. */
const HISTORY = 128;
const LEAST_HISTORY = 4;
/** Until then the device is taken for a slow crystal: a faster one corrects that with each sample. */
const FIRST_DRIFT = 2e-4;
/** The offset comes from the last few only, so that it follows a delay that has changed. */
const RECENT = 16;

/**
 * Estimates the offset and drift between a device's clock and the run's. A link only ever adds
 * delay, so the samples that came fastest say most: the estimate is a line below all recent delays,
 * with the slope of the lower convex hull of a longer history.
 */
export class ClockEstimator {
  readonly #stamps = new Float64Array(HISTORY);
  readonly #delays = new Float64Array(HISTORY);
  readonly #hull = new Uint8Array(HISTORY);
  /** How many buckets are in use. The last is still being filled. */
  #count = 0;
  #bucketEnd = 0;
  #drift = FIRST_DRIFT;
  /** The line passes through this delay at this stamp. */
  #stamp = 0;
  #delay = 0;
  /** The last estimate, which lags behind the line when that has jumped up. */
  #offset = 0;

  /** @param maxDrift How far the two clocks' rates may differ, as a fraction. */
  constructor(private readonly maxDrift: number) {}

  /** Forgets everything, for a device whose clock has started again. */
  reset(): void {
    this.#count = 0;
    this.#drift = FIRST_DRIFT;
  }

  /** Where the samples so far put a stamp, in nanoseconds of the device, on the run's clock. */
  predict(stamp: number): Time {
    return Math.round(stamp + this.#offset + (stamp - this.#stamp) * this.#drift);
  }

  /**
   * Learns from a stamp that has just arrived, and gives its time, which is never after `now`.
   * A stamp that steps back starts the estimate afresh.
   */
  observe(stamp: number, now: Time): Time {
    const gap = stamp - this.#stamp;
    if (gap < 0) this.reset();
    const delay = now - stamp;
    const ceiling = this.#count === 0 ? delay : this.#offset + gap * this.maxDrift;
    this.#stamp = stamp;
    this.#delay += gap * this.#drift;
    if (this.#count === 0 || stamp >= this.#bucketEnd) this.#nextBucket();

    const last = this.#count - 1;
    if (delay <= this.#delayNow(last)) {
      this.#stamps[last] = stamp;
      this.#delays[last] = delay;
    }
    this.#delay = Math.min(this.#delay, delay);
    this.#offset = Math.min(this.#delay, ceiling);
    return Math.round(stamp + this.#offset);
  }

  /** A bucket's delay, carried forward to the latest stamp. */
  #delayNow(bucket: number): number {
    return this.#delays[bucket] + (this.#stamp - this.#stamps[bucket]) * this.#drift;
  }

  /** Fits the line to the full buckets, and opens an empty one. */
  #nextBucket(): void {
    if (this.#count >= LEAST_HISTORY) {
      this.#drift = Math.max(-this.maxDrift, Math.min(this.#hullSlope(), this.maxDrift));
    }
    this.#delay = Number.POSITIVE_INFINITY;
    for (let i = Math.max(0, this.#count - RECENT); i < this.#count; i++) {
      this.#delay = Math.min(this.#delay, this.#delayNow(i));
    }
    if (this.#count === HISTORY) {
      this.#stamps.copyWithin(0, 1);
      this.#delays.copyWithin(0, 1);
      this.#count--;
    }
    this.#stamps[this.#count] = this.#stamp;
    this.#delays[this.#count++] = Number.POSITIVE_INFINITY;
    this.#bucketEnd = this.#stamp + BUCKET;
  }

  /** Of the lines below every bucket, the closest to them is the hull's edge at their middle. */
  #hullSlope(): number {
    const hull = this.#hull;
    let size = 0;
    for (let i = 0; i < this.#count; i++) {
      while (
        size > 1 &&
        this.#slope(hull[size - 2], hull[size - 1]) >= this.#slope(hull[size - 1], i)
      ) {
        size--;
      }
      hull[size++] = i;
    }
    const middle = (this.#stamps[0] + this.#stamps[this.#count - 1]) / 2;
    let end = 1;
    while (this.#stamps[hull[end]] < middle) end++;
    return this.#slope(hull[end - 1], hull[end]);
  }

  #slope(from: number, to: number): number {
    return (this.#delays[to] - this.#delays[from]) / (this.#stamps[to] - this.#stamps[from]);
  }
}
