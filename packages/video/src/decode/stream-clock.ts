import type { Time } from '@hsdk/graph';
import { ClockEstimator } from '@hsdk/graph/backend';

/** How much slower than ours a camera's clock may run; crystals are good to a quarter of this. */
const MAX_DRIFT = 2e-4;

/** Places a live stream's own times on the run's clock. */
export class StreamClock {
  readonly #estimator = new ClockEstimator(MAX_DRIFT);
  #lastTime = Number.NEGATIVE_INFINITY;

  /** The capture time of a frame that has just arrived. Times rise, and are not in the future. */
  place(stamp: number, now: Time): Time {
    this.#lastTime = Math.max(this.#estimator.observe(stamp, now), this.#lastTime + 1);
    return this.#lastTime;
  }
}
