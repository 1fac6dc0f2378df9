/** A reusable timer on one clock. */
export class Timer {
  time = Number.NaN;
  /** Its place in its queue; -1 when it is not set. */
  index = -1;
  /** The sweep in which it was set. */
  setAt = 0;

  constructor(
    /** Orders timers that are due together: upstream operators first. */
    readonly rank: number,
    readonly fire: () => void,
  ) {}
}

/** The `index` of the timer that is kept outside the heap. */
const FRONT = 2 ** 30 - 1;

/**
 * A priority queue of timers, as a binary heap. A timer that is set earlier than all others stays
 * outside the heap, so that a fast periodic timer is not slowed by many slow ones.
 */
export class TimerQueue {
  size = 0;
  private front: Timer | undefined = undefined;
  private readonly heap: Timer[] = [];
  private heapSize = 0;

  get first(): Timer | undefined {
    return this.front ?? (this.heapSize === 0 ? undefined : this.heap[0]);
  }

  /** When the earliest timer is due; infinite if none is set. */
  get nextTime(): number {
    const { first } = this;
    return first === undefined ? Number.POSITIVE_INFINITY : first.time;
  }

  /** Sets a timer, or moves it, for the time that has been written into it. */
  set(timer: Timer): void {
    this.cancel(timer);
    const { first, front } = this;
    this.size++;
    if (first !== undefined && !precedes(timer, first)) {
      this.sift(timer, this.heapSize++);
      return;
    }
    if (front !== undefined) this.sift(front, this.heapSize++);
    this.front = timer;
    timer.index = FRONT;
  }

  cancel(timer: Timer): void {
    const { index } = timer;
    if (index < 0) return;
    timer.index = -1;
    this.size--;
    if (index === FRONT) this.front = undefined;
    else if (index !== --this.heapSize) this.sift(this.heap[this.heapSize], index);
  }

  private sift(timer: Timer, start: number): void {
    const { heap, heapSize: size } = this;
    let index = start;
    while (index > 0 && precedes(timer, heap[(index - 1) >> 1])) {
      index = this.move((index - 1) >> 1, index);
    }
    for (let child = 2 * index + 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], timer)) break;
      index = this.move(child, index);
    }
    heap[index] = timer;
    timer.index = index;
  }

  private move(from: number, to: number): number {
    this.heap[to] = this.heap[from];
    this.heap[to].index = to;
    return from;
  }
}

function precedes(a: Timer, b: Timer): boolean {
  return a.time < b.time || (a.time === b.time && a.rank < b.rank);
}
