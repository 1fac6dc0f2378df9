import type { SelectorSketch } from '@hsdk/testing';
import { MS } from './run.ts';

/** A sample that has arrived on an input. */
export interface Sample {
  readonly data: number;
  readonly time: number;
  readonly sequence: number;
  readonly arrivedAt: number;
  /** How many candidates its receiver had settled when it came. */
  readonly round: number;
}

/** Samples by capture time, equal times in order of arrival. */
export function inOrder(samples: readonly Sample[]): Sample[] {
  return samples.toSorted((a, b) => a.time - b.time || a.sequence - b.sequence);
}

/** Whether an input that holds these samples need not be waited for by an `onWindow` at `time`. */
export function isEnough(
  selector: SelectorSketch | undefined,
  held: readonly Sample[],
  time: number,
): boolean {
  const lookahead = selector?.kind === 'bracketedWindow' ? selector.lookahead : 0;
  if (lookahead === 0) return held.some((sample) => sample.time >= time);
  return held.filter((sample) => sample.time > time).length >= lookahead;
}

/** What a selector picks for `time`, after a candidate at `previous`; undefined if it is missing. */
export function pick(
  selector: SelectorSketch,
  samples: readonly Sample[],
  time: number,
  previous: number,
): Sample[] | undefined {
  const sorted = inOrder(samples);
  const upTo = sorted.filter((it) => it.time <= time);
  const newest = (some: Sample[]): Sample[] | undefined =>
    some.length > 0 ? some.slice(-1) : undefined;
  switch (selector.kind) {
    case 'drainAll':
      return upTo;
    case 'exact':
      return newest(upTo.filter((it) => it.time === time));
    case 'latestWithin':
      return newest(upTo.filter((it) => time - it.time <= selector.maxAgeMs * MS));
    case 'nearestWithin': {
      const skew = Math.min(...sorted.map((it) => Math.abs(it.time - time)));
      if (skew > selector.maxSkewMs * MS) return undefined;
      const at = (when: number): Sample[] => sorted.filter((it) => it.time === when);
      return newest(at(time - skew)) ?? newest(at(time + skew));
    }
    case 'bracketedWindow': {
      const before = sorted.filter((it) => it.time < Math.min(previous, time)).length;
      const [first, end] = [before - selector.lookbehind, upTo.length + selector.lookahead];
      return first < 0 || end > sorted.length ? undefined : sorted.slice(first, end);
    }
  }
}
