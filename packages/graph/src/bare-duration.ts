/**
 * The shortest durations that can be meant, in nanoseconds. Elsewhere in JavaScript a bare number
 * is in milliseconds, so one below these is a forgotten `ms()`.
 */
const floors = {
  /** Between stamps that should agree: a window, a skew, an offset. */
  skew: 1e3,
  /** Between samples or ticks: a period, an age, a delay. */
  interval: 1e4,
  /** Of waiting or running: a timeout, a backoff, the length of a run. */
  wait: 1e5,
} as const;

/** What a duration measures, which sets how short it may be. */
export type DurationKind = keyof typeof floors;

/** For a duration that can only be a bare number of milliseconds, what to say; else undefined. */
export function bareDuration(what: string, value: number, kind: DurationKind): string | undefined {
  if (value === 0 || !(Math.abs(value) < floors[kind])) return undefined;
  const least = `us(${floors[kind] / 1e3})`;
  return `${what} is ${value} ns, and must be at least ${least}; for milliseconds, write ms(${value})`;
}
