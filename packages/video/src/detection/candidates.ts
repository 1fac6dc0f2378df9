import { Detection, iou } from './detections.ts';

/** The boxes that a model proposes for one frame. Its objects serve frame after frame. */
export class Candidates {
  readonly #items: Detection[] = [];
  #count = 0;

  /** Whether none is left. */
  get isEmpty(): boolean {
    return this.#count === 0;
  }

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

  /**
   * One step of non-maximum suppression: takes the best out, and with it those that overlap it by
   * more than `maxIou`. Of equal scores the earlier wins. The result lasts until the next `add`.
   */
  takeBest(maxIou: number, acrossClasses: boolean): Detection {
    const items = this.#items;
    let best = items[0];
    for (let i = 1; i < this.#count; i++) if (items[i].score > best.score) best = items[i];
    let kept = 0;
    for (let i = 0; i < this.#count; i++) {
      const item = items[i];
      const canSuppress = acrossClasses || item.classId === best.classId;
      if (item === best || (canSuppress && iou(item.box, best.box) > maxIou)) continue;
      items[i] = items[kept];
      items[kept++] = item;
    }
    this.#count = kept;
    return best;
  }
}
