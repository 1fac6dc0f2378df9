import type { Reading, SelectorSketch } from '@hsdk/testing';
import { check } from '../fault.ts';
import { isEnough, pick, type Sample } from '../picks.ts';
import type { Stream } from './stream.ts';

/** A candidate, as its side inputs see it. */
export interface Occasion {
  readonly time: number;
  /** The times that the candidate before it can have had. */
  readonly previous: readonly number[];
  /** The entry by which it had been settled. */
  readonly entry: number;
  /** Whether `onWindow` cannot have run out of time, so that every side input must be ready. */
  readonly waited: boolean;
  /** Whether the operator's times can have gone backwards. */
  readonly mayStepBack: boolean;
  /** Whether its driver's clock may have been reset, so that what a history lacks is no loss. */
  readonly isAfterReset: boolean;
}

const isSame = (one: readonly Sample[] | undefined, other: readonly Sample[]): boolean =>
  one?.length === other.length && one.every((sample, at) => sample === other[at]);

/** The numbers of samples that can have arrived. */
function arrivals(side: Stream, { entry }: Occasion): number[] {
  const length = side.mostBy(entry) - side.arrived + 1;
  return Array.from({ length }, (_, more) => side.arrived + more);
}

function picks(side: Stream, held: readonly Sample[], at: Occasion): (Sample[] | undefined)[] {
  const selector = side.is.rules.selector as SelectorSketch;
  return at.previous.map((previous) => pick(selector, held, at.time, previous));
}

function reused({ is }: Stream, held: readonly Sample[], time: number): Sample[] | undefined {
  const maxAgeMs = is.rules.reuseMs;
  if (maxAgeMs === undefined) return undefined;
  return pick({ kind: 'latestWithin', maxAgeMs }, held, time, time);
}

/** Whether a real history, which has a bound, can have given up a sample that is wanted. */
function mayHaveLost(side: Stream, count: number, at: Occasion): boolean {
  return (side.is.counts.lost > 0 || at.isAfterReset) && side.mayHaveDropped(count, at.mayStepBack);
}

function fitsBatch(
  side: Stream,
  count: number,
  { reason }: Reading<number>,
  seen: readonly Sample[],
  at: Occasion,
): boolean {
  const held = side.sinceReset(count).filter((sample) => !side.delivered.has(sample));
  const [wanted = []] = picks(side, held, at);
  // What one batch has said to be lacking, a later one need not mention.
  const mayLack = (sample: Sample): boolean =>
    reason === 'HistoryTooShort' ||
    (side.lacked && sample.sequence < side.arrived) ||
    (!side.blocks && side.overflowed > 0);
  const kept = wanted.filter((sample) => seen.includes(sample) || !mayLack(sample));
  return isSame(kept, seen);
}

function fitsHistory(
  side: Stream,
  count: number,
  { state, reason }: Reading<number>,
  seen: readonly Sample[],
  at: Occasion,
): boolean {
  const held = side.sinceReset(count);
  const wanted = picks(side, held, at);
  if (reason === undefined) return state === 'selected' && wanted.some((it) => isSame(it, seen));
  const mayLack = mayHaveLost(side, count, at);
  if (reason === 'HistoryTooShort' ? !mayLack : !wanted.includes(undefined)) return false;
  if (reason === 'NotConnected' && side.is.producer) return false;
  if (reason === 'NeverSeen' && count > 0) return false;
  if (reason === 'EndOfStream' && !side.mayBeClosed(count, at.entry)) return false;
  const again = reused(side, held, at.time);
  if (state === 'reused') return isSame(again, seen);
  const { otherwise } = side.is.rules;
  const expected = otherwise === undefined ? 'absent' : 'defaulted';
  return (!again || mayLack) && otherwise !== 'skip' && state === expected;
}

/** Checks that a side input's reading is right for some number of samples that can have arrived. */
export function checkSide(side: Stream, reading: Reading<number>, at: Occasion): void {
  const { path, rules } = side.is;
  const seen = side.identify(reading, at.entry);
  const isReady = (count: number): boolean =>
    side.mayBeClosed(count, at.entry) || isEnough(rules.selector, side.sinceReset(count), at.time);
  const fits = side.drains ? fitsBatch : fitsHistory;
  const count = arrivals(side, at).find(
    (count) => (!at.waited || isReady(count)) && fits(side, count, reading, seen, at),
  );
  check(
    count !== undefined,
    () =>
      `${path} shows ${JSON.stringify(reading)}, which is wrong after ${arrivals(side, at).join(' or ')} samples`,
  );
  side.arrived = count;
  side.lacked ||= reading.reason === 'HistoryTooShort' && !side.drains && !at.isAfterReset;
}

/** Whether a side input may have made a candidate skip. */
export function maySkip(side: Stream, at: Occasion): boolean {
  if (side.is.rules.otherwise !== 'skip') return false;
  return arrivals(side, at).some((count) => {
    const held = side.sinceReset(count);
    const isMissing = picks(side, held, at).includes(undefined) && !reused(side, held, at.time);
    return isMissing || mayHaveLost(side, count, at);
  });
}
