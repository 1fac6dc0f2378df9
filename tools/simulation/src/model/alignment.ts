import type { Sample } from './picks.ts';

/** A member of `onAligned`. */
export interface Member {
  /** Its samples, in order of arrival. */
  readonly waiting: readonly Sample[];
  readonly closed: boolean;
}

/** Whether every member has a first sample, and those span no more than `window`. */
export function isAligned(members: readonly Member[], window: number): boolean {
  if (members.some(({ waiting }) => waiting.length === 0)) return false;
  const times = members.map(({ waiting }) => waiting[0].time);
  return Math.max(...times) - Math.min(...times) <= window;
}

/** The members whose first sample the rules drop next. There are several where heads tie. */
export function unmatchedOf<M extends Member>(
  members: readonly M[],
  window: number,
  mayNotWait: boolean,
): M[] {
  if (members.some(({ waiting }) => waiting.length === 0) || isAligned(members, window)) return [];
  const times = members.map(({ waiting }) => waiting[0].time);
  const reach = Math.max(...times) - window;
  const highest = members.filter((_, at) => times[at] === Math.max(...times));
  const lowest = members.filter((_, at) => times[at] === Math.min(...times));
  return highest.flatMap((high) => {
    if (high.waiting[1]?.time < reach) return [high];
    if (high.waiting.length > 1 || high.closed || mayNotWait) return lowest;
    return lowest.filter(
      ({ waiting, closed }) => closed || waiting[waiting.length - 1].time >= reach,
    );
  });
}

/** The sets that `onAligned` makes of these samples if no more come. */
export function alignedSets(streams: readonly (readonly Sample[])[], window: number): Sample[][] {
  const sets: Sample[][] = [];
  const members = streams.map((samples) => ({ waiting: [...samples], closed: false }));
  while (members.every(({ waiting }) => waiting.length > 0)) {
    if (isAligned(members, window)) sets.push(members.flatMap((it) => it.waiting.splice(0, 1)));
    else unmatchedOf(members, window, true)[0].waiting.shift();
  }
  return sets;
}
