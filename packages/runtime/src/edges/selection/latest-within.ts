import type { Search, Selector } from './selector.ts';

/** The newest sample at or before the reference time. With no age allowed, this is `exact()`. */
export class LatestWithin implements Selector {
  readonly batches = false;
  readonly lookahead = 0;

  constructor(private readonly maxAgeNs: number) {}

  find(search: Search): boolean {
    const { ring, time } = search;
    const end = ring.countUpTo(time);
    const age = end > 0 ? time - ring.timeAt(end - 1) : 1 / 0;
    const found = age <= this.maxAgeNs;
    search.first = found ? end - 1 : end;
    search.end = end;
    search.lowest = found ? 1 - age : -this.maxAgeNs;
    search.highest = 0;
    return found;
  }

  firstUseful(search: Search): number {
    this.find(search);
    return search.first;
  }
}
