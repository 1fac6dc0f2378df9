import { LatestWithin } from './latest-within.ts';
import type { Search } from './selector.ts';

/** The sample closest to the reference time: the earlier of two as close, the newest of equals. */
export class NearestWithin extends LatestWithin {
  constructor(private readonly maxSkewNs: number) {
    super(maxSkewNs);
  }

  override find(search: Search): boolean {
    const { ring, time } = search;
    const foundBefore = super.find(search);
    const reach = foundBefore ? -search.lowest : this.maxSkewNs;
    search.highest = reach;
    if (search.end === ring.size || ring.timeAt(search.end) - time > reach) return foundBefore;
    const after = ring.timeAt(search.end);
    search.end = ring.countUpTo(after);
    search.first = search.end - 1;
    search.lowest = time - after;
    search.highest = after - time - 1;
    return true;
  }

  override firstUseful(search: Search): number {
    super.find(search);
    return search.first;
  }
}
