import type { Time } from '@hsdk/graph';
import { ClockEstimator } from '@hsdk/graph/add-on';

/** How much slower than ours a camera's clock may run; crystals are good to a quarter of this. */
const MAX_DRIFT = 2e-4;

/** Places a live stream's own times on the run's clock. */
export class StreamClock {
  readonly #estimator = new ClockEstimator(MAX_DRIFT);
  #lastTime = Number.NEGATIVE_INFINITY;

  /**
   * The capture time of what has just arrived. Times rise, and are not in the future.
   *
   * @param sibling The clock of the source's other track. Both follow the one with less delay.
   */
  place(stamp: number, now: Time, sibling?: StreamClock): Time {
    let time = this.#estimator.observe(stamp, now);
    if (sibling && Number.isFinite(sibling.#lastTime))
      time = Math.min(time, sibling.#estimator.predict(stamp));
    this.#lastTime = Math.max(time, this.#lastTime + 1);
    return this.#lastTime;
  }
}
