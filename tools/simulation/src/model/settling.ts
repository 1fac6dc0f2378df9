import type { RunStats } from '@hsdk/runtime';
import type { Selection } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { type Candidate, drivenBy, nextCandidate, unmatched } from './candidates.ts';
import { check } from './fault.ts';
import { backlogIn, hurriedFrom } from './full-inputs.ts';
import type { Inlet } from './inlet.ts';
import { guardedInputs, isExtraTick } from './last-tick.ts';
import { MS } from './run.ts';
import { checkReading, checkSide, inferPrevious, maySkip } from './selection.ts';

/** A moment of a run. */
export interface Moment {
  readonly now: number;
  /** Whether the clock moves by itself, so that `now` is only about when things happened. */
  readonly moving: boolean;
  readonly simulated: boolean;
  /** Whether the run has been told to admit no more callbacks. */
  readonly halted: boolean;
}

/** Whether a candidate for `time` would start later than its operator allows. */
export function isLate({ contract }: Actor, time: number, now: number): boolean {
  return now - time > (contract.maxStartDelay?.limitMs ?? Number.POSITIVE_INFINITY) * MS;
}

/** Whether a candidate that is too late does not run. */
export function expires({ contract }: Actor): boolean {
  return contract.maxStartDelay?.policy === 'drop' || contract.maxStartDelay?.policy === 'failRun';
}

/** Whether a live producer that has work may be held by an operator's full anchor. */
function mayHurry({ drivers: [anchor] }: Actor, now: number): boolean {
  const { producer, label } = anchor.is;
  if (producer === undefined || label.pacing !== 'live' || !anchor.holdsAt(anchor.pinned))
    return false;
  const mayFinish = producer.mayHaveEnded && !producer.finished;
  const isHurried = producer.trigger.kind === 'onWindow' && mayHurry(producer, now);
  // The candidate that it was held for may have been skipped since.
  return hurriedFrom(anchor) <= now || mayFinish || isHurried || producer.skippedLast;
}

/** Takes a candidate's samples off its drivers, and gives its reference time. */
function take(actor: Actor, candidate: Candidate | undefined, { now, moving }: Moment): number {
  check(candidate, () => `${actor.name} settled a candidate that it does not have`);
  check(
    candidate.dueAt <= now ||
      (actor.trigger.kind === 'onWindow' && (moving || mayHurry(actor, now))),
    () => `${actor.name} settled a candidate that is not due until ${candidate.dueAt / MS}`,
  );
  for (const driver of candidate.drivers) driver.inUse = driver.waiting.splice(0, 1);
  if (actor.trigger.kind === 'onAligned') actor.sets.push(actor.drivers.flatMap((it) => it.inUse));
  actor.scheduled = actor.scheduled.slice(1);
  actor.highestTime = Math.max(actor.highestTime, candidate.time ?? now);
  return candidate.time ?? now;
}

/** Checks what an operator was given against its next candidate, which it is then busy with. */
export function open(actor: Actor, seen: Selection, moment: Moment): void {
  const { name, trigger, inlets } = actor;
  // On a moving clock nobody outside can tell which arrivals shared an instant.
  const candidate =
    moment.moving && trigger.kind === 'onAnyInput'
      ? drivenBy(inlets.filter((_, port) => seen.inputs[port].state === 'selected'))
      : nextCandidate(actor);
  const expected = take(actor, candidate, moment);
  const time = moment.moving && trigger.kind === 'onReady' ? seen.time : expected;
  check(seen.time === time, () => `${name} ran for ${seen.time / MS}, not for ${time / MS}`);
  if (trigger.kind === 'onClock' && !moment.moving) {
    check(moment.now < time + trigger.periodMs * MS, () => `${name} ran for a tick that is past`);
  }
  inferPrevious(actor, seen, time);
  const guarded = guardedInputs(actor);
  const isExtra = isExtraTick(actor, seen);
  for (const [port, inlet] of inlets.entries()) {
    if (isExtra && guarded.includes(inlet)) continue;
    inlet.inUse = candidate?.drivers.includes(inlet)
      ? checkReading(inlet, seen.inputs[port], 'selected', inlet.inUse)
      : checkSide(inlet, seen.inputs[port], time);
  }
  actor.isSafe = guarded.every((it) => seen.inputs[inlets.indexOf(it)].state === 'defaulted');
  actor.skippedLast = false;
  actor.previousTime = time;
  actor.busySince = moment.now;
}

/** Ends the present candidate. */
export function close(actor: Actor): void {
  for (const inlet of actor.inlets) inlet.release();
  actor.busy = undefined;
  actor.settled++;
}

/** Passes over the next candidate, which the run says did not run, and checks that it had cause. */
function skip(actor: Actor, moment: Moment, isKnown: boolean): void {
  let hasCause = !actor.fires || moment.halted || actor.completed;
  if (actor.busy !== 'predicate') {
    const candidate = nextCandidate(actor);
    const time = take(actor, candidate, moment);
    const sides = actor.sides.filter((side) => !candidate?.drivers.includes(side));
    hasCause = !isKnown || sides.some((side) => maySkip(side, time));
    actor.previousTime = time;
  }
  // The candidate that finds a needed sample gone fails the run, and does not run.
  const failsRun =
    moment.halted && actor.inlets.some(({ is }) => is.admitsLoss && is.label.lossless);
  check(
    hasCause || failsRun || (expires(actor) && isLate(actor, actor.previousTime, moment.now)),
    () => `${actor.name} skipped its candidate for ${actor.previousTime / MS} without cause`,
  );
  for (const driver of actor.drivers) driver.count('skipped', driver.inUse.length);
  actor.skipped++;
  actor.skippedLast = true;
  actor.isSafe = false;
  close(actor);
}

/**
 * No callback sees a candidate being skipped or a sample going unmatched, but the counts do. This
 * takes as many such steps as the run has taken, each of which must be the one that the rules give.
 * They may be from as early as `since`, the time of the entry before.
 */
export function catchUp(actor: Actor, stats: RunStats, moment: Moment, since: number): void {
  const { skipped, missedTicks } = stats.operators[actor.name];
  if (actor.busy === 'predicate' && actor.skipped < skipped) skip(actor, moment, true);
  // Where ticks were both missed and skipped, the counts do not say which were which.
  const isKnown = missedTicks === actor.missedTicks;
  actor.missedTicks = missedTicks;
  const isBehind = ({ is, dropped }: Inlet, reason: 'unmatched' | 'overflow'): boolean =>
    (dropped[reason] ?? 0) < stats.inputs[is.path].dropped[reason];
  const isMixed = actor.skipped < skipped && actor.drivers.some((it) => isBehind(it, 'overflow'));
  if (isMixed) actor.possiblePrevious = actor.drivers[0].waiting.map(({ time }) => time);
  const wasFull = actor.drivers.some((it) => it.mayBeFull);
  for (;;) {
    const doomed = unmatched(actor, wasFull);
    const member = doomed.find((it) => isBehind(it, 'unmatched'));
    // A candidate that was due before time moved on was skipped before later anchors piled up.
    const wasDue = actor.skipped < skipped && Number(nextCandidate(actor)?.dueAt) <= since;
    const at = wasDue ? since : moment.now;
    const isPiledUp = (it: Inlet): boolean => backlogIn(it, at) > it.is.label.backlog;
    const piled = actor.drivers.filter((it) => isBehind(it, 'overflow'));
    if (member) member.count('unmatched', member.waiting.splice(0, 1).length);
    else if (piled.some(isPiledUp))
      for (const it of piled) it.count('overflow', it.waiting.splice(0, 1).length);
    else if (actor.skipped < skipped) skip(actor, moment, isKnown);
    else return;
  }
}
