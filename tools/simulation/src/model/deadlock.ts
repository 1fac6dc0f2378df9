import type { Actor } from './actor.ts';
import { nextCandidate } from './candidates.ts';
import type { Inlet } from './inlet.ts';
import { maySkip } from './selection.ts';

/**
 * Whether some operator is held for good. It starts by supposing that every idle operator is stuck,
 * and lets go of each that waits only on those which are not, until none is left to let go of.
 */
export function isDeadlocked(actors: readonly Actor[]): boolean {
  const stuck = new Set(actors.filter((actor) => !actor.busy && !actor.paused && !actor.finished));
  const isSilent = ({ closed, is }: Inlet): boolean =>
    closed || stuck.has(is.producer as Actor) || ticksInVain(is.producer);
  const keepsSkipping = (actor: Actor): boolean => {
    // A sample that came too late for the last tick may be of no use to the next.
    const nextTick = actor.trigger.kind === 'onClock' ? nextCandidate(actor)?.time : undefined;
    const anchor = actor.trigger.kind === 'onWindow' ? actor.drivers[0].waiting[0] : undefined;
    const time = nextTick ?? anchor?.time ?? actor.previousTime;
    return actor.skipped > 0 && actor.sides.some((side) => isSilent(side) && maySkip(side, time));
  };
  const ticksInVain = (actor: Actor | undefined): boolean =>
    actor?.trigger.kind === 'onClock' && !actor.busy && keepsSkipping(actor);
  const staysFull = (inlet: Inlet): boolean => {
    const { consumer } = inlet.is;
    if (consumer.finished || !inlet.holdsAt(inlet.pinned)) return false;
    return stuck.has(consumer) || (inlet.drains && keepsSkipping(consumer));
  };
  const hasWork = (actor: Actor): boolean =>
    actor.mayHaveEnded || nextCandidate(actor) !== undefined;
  const isHeld = (actor: Actor): boolean => hasWork(actor) && actor.fed.some(staysFull);
  // One that may still hear from an empty driver may hear that it has closed.
  const isStarved = (actor: Actor): boolean =>
    !hasWork(actor) &&
    actor.drivers.length > 0 &&
    actor.drivers.every((driver) => driver.waiting.length > 0 || isSilent(driver));
  for (let before = -1; before !== stuck.size; ) {
    before = stuck.size;
    for (const actor of stuck) if (!isHeld(actor) && !isStarved(actor)) stuck.delete(actor);
  }
  return [...stuck].some(isHeld);
}
