import type { Time } from '@hsdk/graph';

/** How much slower than ours a camera's clock may run; crystals are good to a quarter of this. */
const MAX_DRIFT = 2e-4;

/**
 * Places a live stream's own times on the run's clock. The least delay seen between the two is the
 * best guess at their offset, because the network and the decoder only ever add to it.
 */
export class StreamClock {
  #delay = 0;
  #lastStamp = Number.POSITIVE_INFINITY;
  #lastTime = Number.NEGATIVE_INFINITY;

  /** The capture time of a frame that has just arrived. Times rise, and are not in the future. */
  place(stamp: number, now: Time): Time {
    const gap = stamp - this.#lastStamp;
    // The first stamp, and one that steps back, has nothing to do with the delay so far.
    const allowed = gap < 0 ? Number.POSITIVE_INFINITY : this.#delay + Math.floor(gap * MAX_DRIFT);
    this.#delay = Math.min(allowed, now - stamp);
    this.#lastStamp = stamp;
    this.#lastTime = Math.max(stamp + this.#delay, this.#lastTime + 1);
    return this.#lastTime;
  }
}
