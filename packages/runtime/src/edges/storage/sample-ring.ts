/**
 * The order of the samples in a queue. A sample stays in its slot for as long as it is held;
 * only slot numbers move. `order` always holds every slot once: first those in use, from `head`,
 * and then the free ones, so taking and freeing a slot need no list of their own.
 */
export class SampleRing {
  size = 0;
  /** Capture times, by slot. */
  readonly times: Float64Array;
  readonly sequences: Float64Array;
  private readonly order: Int32Array;
  private head = 0;
  /** Where the last search ended. Searches move on with time, so the next one ends near it. */
  private lastSearchEnd = 0;

  constructor(readonly capacity: number) {
    this.times = new Float64Array(capacity);
    this.sequences = new Float64Array(capacity);
    this.order = new Int32Array(capacity);
    for (let slot = 0; slot < capacity; slot++) this.order[slot] = slot;
  }

  slotAt(index: number): number {
    return this.order[this.position(index)];
  }

  timeAt(index: number): number {
    return this.times[this.slotAt(index)];
  }

  /** Takes a free slot, as the last. */
  append(): number {
    return this.slotAt(this.size++);
  }

  /** Moves the last sample back to its place by capture time, after any of the same time. */
  sortLast(): void {
    let index = this.size - 1;
    const slot = this.slotAt(index);
    for (; index > 0 && this.timeAt(index - 1) > this.times[slot]; index--) this.shiftInto(index);
    this.order[this.position(index)] = slot;
  }

  /** Frees the slots of the first samples. */
  removeFirst(count: number): void {
    this.size -= count;
    // A queue that keeps up stays in one cache line, however deep it is.
    this.head = this.size === 0 ? 0 : this.position(count);
    this.lastSearchEnd = Math.max(0, this.lastSearchEnd - count);
  }

  /** How many of the first samples have the lowest bit set in `marks`, which is indexed by slot. */
  countMarked(marks: Uint8Array, count: number): number {
    const { order, capacity } = this;
    let marked = 0;
    for (let left = count, at = this.head; left > 0; left--) {
      marked += marks[order[at]] & 1;
      if (++at === capacity) at = 0;
    }
    return marked;
  }

  /** Moves a sample to the front, keeping the order of the others. */
  moveToFront(index: number): void {
    const slot = this.slotAt(index);
    for (let at = index; at > 0; at--) this.shiftInto(at);
    this.order[this.head] = slot;
  }

  /** How many samples of a sorted ring were captured at or before `time`. */
  countUpTo(time: number): number {
    let high = this.size - 1;
    if (high < 0 || this.timeAt(high) <= time) return this.size;
    // Gallop from the hint to bracket the answer in [low, high], then bisect.
    let low = Math.min(this.lastSearchEnd, high);
    for (let step = 1; low > 0 && this.timeAt(low - 1) > time; step *= 2) {
      high = low - 1;
      low = Math.max(0, high - step);
    }
    for (let step = 8; low + step < high; step *= 2) {
      if (this.timeAt(low + step) > time) high = low + step;
      else low += step + 1;
    }
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.timeAt(middle) <= time) low = middle + 1;
      else high = middle;
    }
    this.lastSearchEnd = low;
    return low;
  }

  private shiftInto(index: number): void {
    this.order[this.position(index)] = this.slotAt(index - 1);
  }

  private position(index: number): number {
    const position = this.head + index;
    return position < this.capacity ? position : position - this.capacity;
  }
}
