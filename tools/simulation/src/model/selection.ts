import type { Reading, Selection } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { isReady } from './candidates.ts';
import { check } from './fault.ts';
import type { Inlet } from './inlet.ts';
import { isAfterReset } from './losses.ts';
import { pick, type Sample } from './picks.ts';

function selected(side: Inlet, time: number): Sample[] | undefined {
  const { rules, consumer } = side.is;
  const samples = side.drains ? side.waiting : side.history;
  return rules.selector && pick(rules.selector, samples, time, consumer.previousTime);
}

function reused({ is, history }: Inlet, time: number): Sample[] | undefined {
  const maxAgeMs = is.rules.reuseMs;
  if (maxAgeMs === undefined) return undefined;
  return pick({ kind: 'latestWithin', maxAgeMs }, history, time, time);
}

/** Whether a real history, which has a bound, can have given up any of `wanted`. */
function mayHaveLost(side: Inlet, wanted: readonly Sample[] | undefined, time: number): boolean {
  const { depth, consumer, admitsLoss } = side.is;
  if (!side.isHistory || !side.mayHaveDropped) return false;
  if (isAfterReset(consumer.contract, time, consumer.highestTime)) return true;
  if (!admitsLoss) return false;
  if (consumer.mayStepBack) return true;
  if (side.blocks && !side.mayHaveRolled) return false;
  // Having given up one sample of some time, it cannot vouch for the times just before it.
  return (
    side.history.filter((it) => it.time >= (wanted?.[0] ?? it).time).length > depth ||
    !wanted?.length
  );
}

/** Takes the previous candidate to be one that explains what was picked, if it is in doubt. */
export function inferPrevious(actor: Actor, seen: Selection, time: number): void {
  const explains = (side: Inlet): boolean => {
    const { reason, samples } = seen.inputs[actor.inlets.indexOf(side)];
    const wanted = selected(side, time);
    if (reason === 'HistoryTooShort') return mayHaveLost(side, wanted, time);
    return wanted?.[0]?.sequence === samples[0]?.sequence;
  };
  const brackets = actor.sides.filter(({ is }) => is.rules.selector?.kind === 'bracketedWindow');
  for (const previous of actor.possiblePrevious) {
    if (!brackets.every(explains)) actor.previousTime = previous;
  }
  actor.possiblePrevious = [];
}

/** Whether a side input may make the candidate at `time` skip. */
export function maySkip(side: Inlet, time: number): boolean {
  if (side.is.rules.otherwise !== 'skip') return false;
  const found = [selected(side, time), reused(side, time)];
  return found.every((wanted) => wanted === undefined || mayHaveLost(side, wanted, time));
}

function isTrue(reason: Reading<number>['reason'], side: Inlet, time: number): boolean {
  const { producer, consumer } = side.is;
  if (producer === undefined) return reason === 'NotConnected';
  if (side.accepted === 0) return reason === 'NeverSeen';
  const wanted = selected(side, time);
  if (reason === 'HistoryTooShort') return mayHaveLost(side, wanted, time);
  if (wanted !== undefined) return false;
  if (reason === 'EndOfStream') return side.closed;
  if (reason === 'TooStale') return side.history.some((sample) => sample.time < time);
  if (reason !== 'WindowTimeout') return reason === 'NoMatch';
  return consumer.trigger.kind === 'onWindow' && (!isReady(side, time) || consumer.mayStepBack);
}

/** Checks that an input shows just this state and these samples, and gives the samples. */
export function checkReading(
  { is }: Inlet,
  seen: Reading<number>,
  state: Reading<number>['state'],
  samples: readonly Sample[],
): readonly Sample[] {
  const isSame = ({ data, time, sequence }: Sample, at: number): boolean => {
    const other = seen.samples[at];
    return other.data === data && other.captureTime === time && other.sequence === sequence;
  };
  check(
    seen.state === state && seen.samples.length === samples.length && samples.every(isSame),
    () => `${is.path} shows ${JSON.stringify(seen)}, not ${state} ${JSON.stringify(samples)}`,
  );
  return samples;
}

/** Checks a batch of `drainAll`, which must say so if it lacks samples. */
function checkBatch(side: Inlet, seen: Reading<number>, time: number): readonly Sample[] {
  const lacks = side.missing.some((sample) => sample.time <= time);
  const says = seen.reason === 'HistoryTooShort';
  check(
    says ? side.mayHaveDropped : !lacks,
    () =>
      `${side.is.path} has the reason ${seen.reason}, and lacks ${JSON.stringify(side.missing)}`,
  );
  return checkReading(side, seen, 'selected', selected(side, time) ?? []);
}

/** Checks that an input which did not drive the candidate has the right pick, or is truly missing. */
export function checkSide(side: Inlet, seen: Reading<number>, time: number): readonly Sample[] {
  const { path, rules } = side.is;
  if (rules.selector === undefined) return checkReading(side, seen, 'notSelected', []);
  if (side.drains) return checkBatch(side, seen, time);
  const wanted = selected(side, time);
  if (wanted && seen.reason === undefined) return checkReading(side, seen, 'selected', wanted);
  check(
    isTrue(seen.reason, side, time),
    () => `${path} is ${seen.state} for ${seen.reason}; its pick is ${JSON.stringify(wanted)}`,
  );
  const { contract, highestTime } = side.is.consumer;
  side.lacked ||= seen.reason === 'HistoryTooShort' && !isAfterReset(contract, time, highestTime);
  const again = reused(side, time);
  if (again && (seen.state === 'reused' || !mayHaveLost(side, again, time))) {
    return checkReading(side, seen, 'reused', again);
  }
  check(rules.otherwise !== 'skip', () => `${path} is missing, and its candidate was not skipped`);
  return checkReading(side, seen, rules.otherwise ? 'defaulted' : 'absent', []);
}

/** Whether a reading makes its activation degraded: it is a default, or a batch that lacks samples. */
export function isDegraded({ state, reason }: Reading<number>): boolean {
  return state === 'defaulted' || (state === 'selected' && reason === 'HistoryTooShort');
}
