/** Just over half the gap between two doubles, as a share of their size. */
const HALF_GAP = 2 ** -53 + 2 ** -105;

/** The first time after this one: a nanosecond later, or after 104 days a few. */
export function justAfter(time: number): number {
  return time + Math.max(1, Math.abs(time) * HALF_GAP);
}

/** The last time before this one. */
export function justBefore(time: number): number {
  return -justAfter(-time);
}
