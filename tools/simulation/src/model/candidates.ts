import type { Actor } from './actor.ts';
import { alignedSets, isAligned, unmatchedOf } from './alignment.ts';
import type { Inlet } from './inlet.ts';
import { isEnough } from './picks.ts';
import { MS } from './run.ts';

/** What an operator would settle next. */
export interface Candidate {
  /** Its reference time; undefined if that is the clock's reading. */
  readonly time: number | undefined;
  /** It may not be settled before this. */
  readonly dueAt: number;
  /** The inputs whose first samples make it. */
  readonly drivers: readonly Inlet[];
}

const NOW = Number.NEGATIVE_INFINITY;

/** Whether `onWindow` need wait no longer for a side input. */
export function isReady(side: Inlet, time: number): boolean {
  const held = side.drains ? side.waiting : side.history;
  return side.closed || isEnough(side.is.rules.selector, held, time);
}

/** The members of `onAligned` whose first samples go next. With a full one, it waits for no more. */
export function unmatched({ trigger, drivers }: Actor, isFull: boolean): Inlet[] {
  if (trigger.kind !== 'onAligned') return [];
  return unmatchedOf(drivers, trigger.windowMs * MS, isFull);
}

/** How many sets the waiting samples of `onAligned` make. */
export function completeSets({ trigger, drivers }: Actor): number {
  if (trigger.kind !== 'onAligned') return 0;
  const streams = drivers.map(({ waiting }) => waiting);
  return alignedSets(streams, trigger.windowMs * MS).length;
}

/** From when an operator has a callback to make, room permitting; infinite if it has none. */
export function workDueAt(actor: Actor): number {
  if (actor.busy || actor.paused || actor.finished) return Number.POSITIVE_INFINITY;
  return nextCandidate(actor)?.dueAt ?? Number.POSITIVE_INFINITY;
}

/** The candidate of some inputs' first samples. */
export function drivenBy(drivers: readonly Inlet[], dueAt = NOW): Candidate | undefined {
  if (drivers.length === 0 || drivers.some((it) => it.waiting.length === 0)) return undefined;
  return { time: Math.max(...drivers.map((it) => it.waiting[0].time)), dueAt, drivers };
}

/** An operator's next candidate, due or not, if it has one. */
export function nextCandidate(actor: Actor): Candidate | undefined {
  const { trigger, drivers, sides } = actor;
  const scheduled = actor.scheduled.at(0);
  switch (trigger.kind) {
    case 'onEach':
      return drivenBy(drivers);
    case 'onAligned':
      return isAligned(drivers, trigger.windowMs * MS) ? drivenBy(drivers) : undefined;
    case 'onAnyInput': {
      const byArrival = drivers
        .filter((driver) => driver.waiting.length > 0)
        .sort(
          ({ waiting: [a] }, { waiting: [b] }) => a.arrivedAt - b.arrivedAt || a.round - b.round,
        );
      return drivenBy(byArrival.slice(0, 1));
    }
    case 'onWindow': {
      const [anchor] = drivers[0].waiting;
      const waits = anchor && !sides.every((side) => isReady(side, anchor.time));
      return drivenBy(drivers, waits ? anchor.arrivedAt + trigger.maxWaitMs * MS : NOW);
    }
    case 'onClock': {
      const tick = actor.settled + actor.missedTicks;
      const time = ((trigger.startAtMs ?? 0) + tick * trigger.periodMs) * MS;
      return { time, dueAt: time, drivers };
    }
    case 'onTimer':
      return scheduled && { time: scheduled.atMs * MS, dueAt: scheduled.atMs * MS, drivers };
    case 'onNotified':
      return scheduled && { time: scheduled.captureMs * MS, dueAt: NOW, drivers };
    case 'onReady':
      return { time: undefined, dueAt: NOW, drivers };
  }
}
