import type { Selection } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { check } from './fault.ts';
import type { Inlet } from './inlet.ts';

/** The inputs that the last tick of an `onClock` operator must default. */
export function guardedInputs({ trigger, inlets }: Actor): Inlet[] {
  if (trigger.kind !== 'onClock') return [];
  return inlets.filter(({ is }) => is.rules.otherwise === 'safeDefault');
}

/** Whether a tick can be the extra one, in which all guarded inputs are missing whatever they hold. */
export function isExtraTick(actor: Actor, { inputs }: Selection): boolean {
  const guarded = guardedInputs(actor);
  const hasEnded = (inlet: Inlet): boolean => {
    const { state, reason } = inputs[actor.inlets.indexOf(inlet)];
    return state === 'defaulted' && (reason === 'EndOfStream' || !inlet.is.producer);
  };
  return guarded.length > 0 && !actor.isSafe && actor.mayHaveEnded && guarded.every(hasEnded);
}

/** Checks that an operator whose inputs have ended it does not finish on stale data. */
export function checkLastTick(actor: Actor): void {
  const wouldSkip = actor.sides.some(({ closed, is }) => closed && is.rules.otherwise === 'skip');
  check(
    actor.completed ||
      wouldSkip ||
      actor.isSafe ||
      actor.skippedLast ||
      guardedInputs(actor).length === 0,
    () => `${actor.name} finished without a last tick on its safe defaults`,
  );
}
