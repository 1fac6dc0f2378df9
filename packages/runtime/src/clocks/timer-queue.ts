/** A reusable appointment on one clock. */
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

/** A binary heap of timers, the earliest first. */
export class TimerQueue {
  size = 0;
  private readonly heap: Timer[] = [];

  get first(): Timer | undefined {
    return this.size === 0 ? undefined : this.heap[0];
  }

  /** When the earliest timer is due; infinite if none is set. */
  get nextTime(): number {
    return this.size === 0 ? Number.POSITIVE_INFINITY : this.heap[0].time;
  }

  /** Sets a timer, or moves it, for the time that has been written into it. */
  set(timer: Timer): void {
    this.settle(timer, timer.index < 0 ? this.size++ : timer.index);
  }

  cancel(timer: Timer): void {
    const { index } = timer;
    if (index < 0) return;
    timer.index = -1;
    if (index !== --this.size) this.settle(this.heap[this.size], index);
  }

  private settle(timer: Timer, start: number): void {
    const { heap, size } = this;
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
