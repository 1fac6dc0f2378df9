/** How many events there have been, and the `processMs()` of the last. */
export interface EventCount {
  readonly count: number;
  readonly atMs: number;
}

/** A rate covers at least this long, where there have been events for that long. */
export const WINDOW_MS = 2000;
/** A stream has stopped once it has been silent for this many of its longest recent gaps. */
const MISSED_GAPS = 2;

function between(from: EventCount, to: EventCount): number {
  return Number((((to.count - from.count) * 1000) / (to.atMs - from.atMs)).toPrecision(3));
}

/** Measures a rate from one event to a later one, so that it is as true of a slow stream as of a fast one. */
export class Rate {
  private first: EventCount | undefined;
  private readonly marks: EventCount[] = [];

  note(mark: EventCount): void {
    const { marks } = this;
    const last = marks.at(-1) ?? { count: 0, atMs: 0 };
    if (mark.count <= last.count || mark.atMs <= last.atMs) return;
    this.first ??= mark;
    marks.push(mark);
    while (marks.length > 2 && mark.atMs - marks[1].atMs >= WINDOW_MS) marks.shift();
  }

  /** Events per second lately; undefined while too few have been seen to tell. */
  lately(nowMs: number): number | undefined {
    const { marks } = this;
    if (marks.length < 2) return marks.length === 0 ? 0 : undefined;
    const last = marks[marks.length - 1];
    const gapsMs = marks.slice(1).map(({ atMs }, index) => atMs - marks[index].atMs);
    const hasStopped = nowMs - last.atMs > Math.max(WINDOW_MS, MISSED_GAPS * Math.max(...gapsMs));
    return hasStopped ? 0 : between(marks[0], last);
  }

  /** Events per second from the first to the last. For a short burst, it is over all of `run`. */
  overall(run: { readonly fromMs: number; readonly toMs: number }): number {
    const [first, last] = [this.first, this.marks.at(-1)];
    if (first === undefined || last === undefined) return 0;
    if (first !== last) return between(first, last);
    return between({ count: 0, atMs: run.fromMs - 1 }, { count: last.count, atMs: run.toMs });
  }
}
