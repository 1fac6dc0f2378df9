import type { Search, Selector } from './selector.ts';

/** Every sample from the previous anchor's time to this one's, and some on either side. */
export class BracketedWindow implements Selector {
  readonly batches = true;

  constructor(
    private readonly lookbehind: number,
    readonly lookahead: number,
  ) {}

  find(search: Search): boolean {
    const { ring, time, from } = search;
    const first = countBeforeSpan(search) - this.lookbehind;
    const end = ring.countUpTo(time) + this.lookahead;
    search.first = first;
    search.end = end;
    if (first < 0) search.lowest = Number.NEGATIVE_INFINITY;
    else search.lowest = this.lookbehind > 0 ? ring.timeAt(first) - time + 1 : from - time;
    // Finite, since the span of no losses at all begins at infinity.
    if (end > ring.size) search.highest = Number.MAX_VALUE;
    else search.highest = this.lookahead > 0 ? ring.timeAt(end - 1) - time : 0;
    return first >= 0 && end <= ring.size;
  }

  firstUseful(search: Search): number {
    return Math.max(0, countBeforeSpan(search) - this.lookbehind);
  }
}

function countBeforeSpan({ ring, from }: Search): number {
  let count = ring.countUpTo(from - 1);
  // After 104 days, `from - 1` may round to `from`.
  while (count > 0 && ring.timeAt(count - 1) === from) count--;
  return count;
}
