import { BoxIndex } from './box-index.ts';
import { Detection } from './detections.ts';

/** The boxes that a model proposes for one frame. Its objects serve frame after frame. */
export class Candidates {
  readonly #items: Detection[] = [];
  #count = 0;
  /** A key for each candidate, with its score in the high half and its index in the low one. */
  #keys = new BigUint64Array(0);
  #words = new Int32Array(0);
  #scores = new Float32Array(0);
  /** How many of the sorted keys `next` has yet to look at. */
  #left = 0;
  /** Those that `next` has given. */
  readonly #taken = new BoxIndex();

  /** The furthest that any box reaches right or down, or 0. */
  get furthestEdge(): number {
    let furthestEdge = 0;
    for (let i = 0; i < this.#count; i++) {
      const { right, bottom } = this.#items[i].box;
      if (right > furthestEdge) furthestEdge = right;
      if (bottom > furthestEdge) furthestEdge = bottom;
    }
    return furthestEdge;
  }

  clear(): void {
    this.#count = 0;
  }

  /** Adds one, for the caller to fill in. */
  add(): Detection {
    if (this.#count === this.#items.length) this.#items.push(Detection.create());
    return this.#items[this.#count++];
  }

  /** Makes ready for `next`. Scores are above 0, so their bits sort as they do. */
  sort(): void {
    const count = this.#count;
    if (this.#keys.length < count) {
      this.#keys = new BigUint64Array(2 * count);
      this.#words = new Int32Array(this.#keys.buffer);
      this.#scores = new Float32Array(this.#keys.buffer);
    }
    for (let i = 0; i < count; i++) {
      // Inverted, so that of equal scores the earlier wins.
      this.#words[2 * i] = ~i;
      this.#scores[2 * i + 1] = this.#items[i].score;
    }
    this.#keys.subarray(0, count).sort();
    this.#left = count;
    this.#taken.clear();
  }

  /** Non-maximum suppression: gives the best that overlaps none given before by more than `maxIou`. */
  next(maxIou: number, acrossClasses: boolean): Readonly<Detection> | undefined {
    while (this.#left > 0) {
      const item = this.#items[~this.#words[2 * --this.#left]];
      if (this.#taken.find(item, maxIou, acrossClasses) >= 0) continue;
      this.#taken.add(item);
      return item;
    }
    return undefined;
  }
}
