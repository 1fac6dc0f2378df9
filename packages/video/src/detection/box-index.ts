import { type Detection, iou } from './detections.ts';

/**
 * Finds which of many detections a box overlaps most. Most pairs are apart, and a flat array of their
 * edges shows that several times faster than their objects do.
 */
export class BoxIndex {
  readonly #items: Readonly<Detection>[] = [];
  /** The left, right, top and bottom of each item. */
  #edges = new Float64Array(64);
  #count = 0;

  clear(): void {
    this.#count = 0;
  }

  /** Adds one, whose index is the number added before it. It must not change while it is here. */
  add(item: Readonly<Detection>): void {
    const at = 4 * this.#count;
    if (at === this.#edges.length) {
      const grown = new Float64Array(2 * at);
      grown.set(this.#edges);
      this.#edges = grown;
    }
    this.#items[this.#count++] = item;
    this.#edges[at] = item.box.left;
    this.#edges[at + 1] = item.box.right;
    this.#edges[at + 2] = item.box.top;
    this.#edges[at + 3] = item.box.bottom;
  }

  /** Leaves one out of later searches. The others keep their indexes. */
  remove(index: number): void {
    this.#edges[4 * index] = Number.POSITIVE_INFINITY;
  }

  /** The index of the first that overlaps a detection most, if by more than `minIou`, or else -1. */
  find({ box, classId }: Readonly<Detection>, minIou: number, acrossClasses = false): number {
    const edges = this.#edges;
    const { left, right, top, bottom } = box;
    let best = -1;
    let most = +minIou;
    for (let at = 0, end = 4 * this.#count; at < end; at += 4) {
      // Either test alone is a toss-up, which the processor cannot predict.
      if (+(edges[at] >= right) | +(edges[at + 1] <= left)) continue;
      if (edges[at + 2] >= bottom || edges[at + 3] <= top) continue;
      const item = this.#items[at >> 2];
      if (!acrossClasses && item.classId !== classId) continue;
      const shared = iou(item.box, box);
      if (!(shared > most)) continue;
      best = at >> 2;
      most = shared;
    }
    return best;
  }
}
