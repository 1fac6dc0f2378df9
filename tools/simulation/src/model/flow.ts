import type { Actor } from './actor.ts';
import { drivenBy, nextCandidate } from './candidates.ts';
import { check } from './fault.ts';
import type { Inlet } from './inlet.ts';

/** Whether a candidate for `consumer` may be waiting or on its way. In doubt, it is. */
function mayHaveCandidateComing(consumer: Actor, now: number): boolean {
  const isComingFrom = (actor: Actor): boolean => {
    const { drivers, trigger } = actor;
    if (actor.finished) return false;
    if (actor.busy || actor.paused) return true;
    if (drivers.length === 0) {
      const dueAt = nextCandidate(actor)?.dueAt;
      return dueAt !== undefined && (actor === consumer || dueAt <= now);
    }
    const empty = drivers.filter((driver) => driver.waiting.length === 0);
    if (trigger.kind === 'onAligned' ? drivenBy(drivers) : empty.length < drivers.length)
      return true;
    return empty.some(({ is }) => is.producer && isComingFrom(is.producer));
  };
  return isComingFrom(consumer);
}

/** Whether an input may be keeping its producer from running. */
function mayHold(inlet: Inlet, producer: Actor, now: number): boolean {
  if (inlet.is.consumer.finished || !inlet.holdsAt(inlet.mostHeld)) return false;
  if (inlet.holdsAt(inlet.pinned)) return true;
  return producer.canWait || mayHaveCandidateComing(inlet.is.consumer, now);
}

/** From when an operator is sure to be able to run, if nothing changes; infinite if never. */
export function runnableFrom(actor: Actor, now: number): number {
  const never = Number.POSITIVE_INFINITY;
  if (actor.busy || actor.paused || actor.mayHaveEnded) return never;
  // Its histories may have retired the very samples that would make it ready.
  if (actor.trigger.kind === 'onWindow' && actor.mayStepBack) return never;
  const dueAt = Math.max(now, nextCandidate(actor)?.dueAt ?? never);
  return dueAt < never && actor.fed.some((it) => mayHold(it, actor, dueAt)) ? never : dueAt;
}

/** Checks that an operator which is about to settle a candidate has let those upstream run first. */
export function checkOrder(actor: Actor, now: number): void {
  const isRestless = [...actor.upstream].some(({ trigger }) => trigger.kind === 'onReady');
  if (!actor.keepsOrder || (isRestless && actor.inlets.some((inlet) => !inlet.blocks))) return;
  for (const other of actor.upstream) {
    // Another operator of the same round may only just have made room for it.
    const isShared = other.fed.some(({ is }) => is.consumer !== actor && is.consumer.keepsOrder);
    check(
      isShared || runnableFrom(other, now) > now,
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

/** Checks that an operator which begins a callback has room, and notes which inputs may roll. */
export function checkRoom(producer: Actor, now: number, mayRollAnyway: boolean): void {
  for (const inlet of producer.fed) {
    const { consumer, path } = inlet.is;
    check(
      !inlet.holdsAt(inlet.pinned) || consumer.mayHaveEnded,
      () => `${producer.name} ran although ${path} has no room for what it may emit`,
    );
    const candidate = nextCandidate(consumer);
    const hasWaited = consumer.busy
      ? consumer.busySince < now
      : candidate?.drivers.every((driver) => driver.waiting[0].arrivedAt < now);
    // A history that also drives is a cycle by itself: its operator waits for what it holds back.
    const isOwnCycle = inlet.isHistory && inlet.is.drives;
    if (mayRollAnyway || isOwnCycle || !(producer.canWait || hasWaited)) inlet.mayHaveRolled = true;
  }
}
