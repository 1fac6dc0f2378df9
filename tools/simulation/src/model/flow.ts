import type { Actor } from './actor.ts';
import { nextCandidate } from './candidates.ts';
import { check } from './fault.ts';
import { backlogIn, hurriedFrom, mayHold, mustHold } from './full-inputs.ts';
import type { Inlet } from './inlet.ts';

/** From when an operator is sure to be able to run, if nothing changes; infinite if never. */
export function runnableFrom(actor: Actor, now: number): number {
  const never = Number.POSITIVE_INFINITY;
  if (actor.busy || actor.paused || actor.mayHaveEnded) return never;
  // Its histories may have retired the very samples that would make it ready.
  if (actor.trigger.kind === 'onWindow' && actor.mayStepBack) return never;
  const anchor = actor.trigger.kind === 'onWindow' ? actor.drivers[0] : undefined;
  const isHurried = anchor !== undefined && !anchor.is.producer?.mayHaveEnded;
  const own = nextCandidate(actor)?.dueAt ?? never;
  const dueAt = Math.max(now, Math.min(own, isHurried ? hurriedFrom(anchor) : never));
  return dueAt < never && actor.fed.some((it) => mayHold(it, dueAt)) ? never : dueAt;
}

/** Checks that an operator which is about to settle a candidate has let those upstream run first. */
export function checkOrder(actor: Actor, now: number): void {
  const isRestless = [...actor.upstream].some(({ trigger }) => trigger.kind === 'onReady');
  if (!actor.keepsOrder || (isRestless && actor.inlets.some((inlet) => !inlet.blocks))) return;
  for (const other of actor.upstream) {
    // Another operator of the same round may only just have made room for it.
    const isShared = other.fed.some(({ is }) => is.consumer !== actor && is.consumer.keepsOrder);
    // A live producer waits, for no time, for a candidate that is due now.
    const mayWait = other.fed.some((it) => it.is.consumer === actor && it.holdsAt(it.mostHeld));
    check(
      isShared || mayWait || runnableFrom(other, now) > now,
      () => `${actor.name} went before ${other.name}, which is upstream and could run`,
    );
  }
}

/** Whether any two operators are joined in two ways, without which no waits can form a cycle. */
export function hasDiamond(actors: readonly Actor[]): boolean {
  const groups = new Map(actors.map((actor) => [actor, new Set([actor])]));
  for (const { is } of actors.flatMap((actor) => actor.fed)) {
    const [from, to] = [groups.get(is.producer as Actor), groups.get(is.consumer)];
    if (from === to) return true;
    for (const actor of from ?? []) groups.set(actor, (to as Set<Actor>).add(actor));
  }
  return false;
}

function isSkippedForGood(side: Inlet): boolean {
  return side.closed && side.is.rules.otherwise === 'skip';
}

/** Checks that an operator which begins a callback has room, and notes which inputs may roll. */
export function checkRoom(producer: Actor, now: number, mayRollAnyway: boolean): void {
  for (const inlet of producer.fed) {
    const { consumer, path, label } = inlet.is;
    check(
      !inlet.holdsAt(inlet.pinned) || consumer.mayHaveEnded,
      () => `${producer.name} ran although ${path} has no room for what it may emit`,
    );
    check(
      inlet.waiting.length <= label.backlog ||
        !inlet.holdsAt(Number.POSITIVE_INFINITY) ||
        backlogIn(inlet, now - 1) <= label.backlog ||
        consumer.mayHaveEnded,
      () => `${producer.name} ran although ${path} has a full backlog`,
    );
    // A history that also drives is a cycle by itself: its operator waits for what it holds back.
    const isOwnCycle = inlet.isHistory && inlet.is.drives;
    // So is a drain whose operator skips every candidate, for want of an input that has closed.
    const neverRuns = consumer.skippedLast && consumer.sides.some(isSkippedForGood);
    const mayRoll = mayRollAnyway || isOwnCycle || (inlet.drains && neverRuns);
    if (mayRoll || !mustHold(inlet, now)) inlet.mayHaveRolled = true;
  }
}
