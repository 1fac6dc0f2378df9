import type { RunStats } from '@hsdk/runtime';
import type { Selection } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { type Candidate, drivenBy, nextCandidate, unmatched } from './candidates.ts';
import { check } from './fault.ts';
import { MS } from './run.ts';
import { checkReading, checkSide, maySkip } from './selection.ts';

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

/** Takes a candidate's samples off its drivers, and gives its reference time. */
function take(actor: Actor, candidate: Candidate | undefined, { now, moving }: Moment): number {
  check(candidate, () => `${actor.name} settled a candidate that it does not have`);
  check(
    candidate.dueAt <= now || (moving && actor.trigger.kind === 'onWindow'),
    () => `${actor.name} settled a candidate that is not due until ${candidate.dueAt / MS}`,
  );
  for (const driver of candidate.drivers) driver.inUse = driver.waiting.splice(0, 1);
  actor.scheduled = actor.scheduled.slice(1);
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
  for (const [port, inlet] of inlets.entries()) {
    inlet.inUse = candidate?.drivers.includes(inlet)
      ? checkReading(inlet, seen.inputs[port], 'selected', inlet.inUse)
      : checkSide(inlet, seen.inputs[port], time);
  }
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
  check(
    hasCause || (expires(actor) && isLate(actor, actor.previousTime, moment.now)),
    () => `${actor.name} skipped its candidate for ${actor.previousTime / MS} without cause`,
  );
  for (const driver of actor.drivers) driver.count('skipped', driver.inUse.length);
  actor.skipped++;
  close(actor);
}

/**
 * No callback sees a candidate being skipped or a sample going unmatched, but the counts do. This
 * takes as many such steps as the run has taken, each of which must be the one that the rules give.
 */
export function catchUp(actor: Actor, stats: RunStats, moment: Moment): void {
  const { skipped, missedTicks } = stats.operators[actor.name];
  if (actor.busy === 'predicate' && actor.skipped < skipped) skip(actor, moment, true);
  // Where ticks were both missed and skipped, the counts do not say which were which.
  const isKnown = missedTicks === actor.missedTicks;
  actor.missedTicks = missedTicks;
  for (;;) {
    const lost = unmatched(actor).filter(
      ({ is, dropped }) => (dropped.unmatched ?? 0) < stats.inputs[is.path].dropped.unmatched,
    );
    for (const member of lost) member.count('unmatched', member.waiting.splice(0, 1).length);
    if (lost.length > 0) continue;
    if (actor.skipped >= skipped) return;
    skip(actor, moment, isKnown);
  }
}
