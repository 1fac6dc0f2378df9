import type { Search, Selector } from './selector.ts';

/** The newest sample at or before the reference time. With no age allowed, this is `exact()`. */
export class LatestWithin implements Selector {
  readonly batches = false;
  readonly lookahead = 0;

  constructor(private readonly maxAgeNs: number) {}

  find(search: Search): boolean {
    const { ring, time } = search;
    const end = ring.countUpTo(time);
    const oldest = time - this.maxAgeNs;
    const found = end > 0 && ring.timeAt(end - 1) >= oldest;
    search.first = found ? end - 1 : end;
    search.end = end;
    search.lowest = found ? ring.timeAt(end - 1) + 1 : oldest;
    search.highest = time;
    return found;
  }

  firstUseful(search: Search): number {
    this.find(search);
    return search.first;
  }
}
