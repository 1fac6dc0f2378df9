import type { Sample } from '../picks.ts';

/** The sets that `onAligned` makes of whole streams whose stamps never step back. */
export function alignedSets(streams: readonly (readonly Sample[])[], window: number): Sample[][] {
  const sets: Sample[][] = [];
  const rest = streams.map((samples) => [...samples]);
  while (rest.every((samples) => samples.length > 0)) {
    const times = rest.map(([head]) => head.time);
    const lowest = Math.min(...times);
    if (Math.max(...times) - lowest <= window) sets.push(rest.flatMap((it) => it.splice(0, 1)));
    else rest[times.indexOf(lowest)].shift();
  }
  return sets;
}
