import {
  bracketedWindow,
  Contract,
  drainAll,
  exact,
  type Inbox,
  type Input,
  latestWithin,
  ms,
  nearestWithin,
  onAligned,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onWindow,
  previous,
  reuseLast,
  type Selector,
  safeDefault,
  skip,
  type Trigger,
} from '@hsdk/graph';
import type { ContractSketch, SelectorSketch, TriggerSketch } from './sketch.ts';

/** The members of an operator that a sketched contract speaks of. */
export interface ContractParts {
  /** One for each of the sketch's `inputs`. */
  readonly inputs: readonly Input[];
  /** Needed for `onNotified`. */
  readonly inbox?: Inbox;
  /** Hears each answer of the predicate. */
  readonly onAnswer?: (answer: boolean) => void;
}

function triggerOf(sketch: TriggerSketch, { inputs, inbox }: ContractParts): Trigger {
  switch (sketch.kind) {
    case 'onEach':
      return onEach(inputs[0]);
    case 'onWindow':
      return onWindow({ anchor: inputs[0], maxWait: ms(sketch.maxWaitMs) });
    case 'onAligned':
      return onAligned({ ports: inputs.slice(0, sketch.members), window: ms(sketch.windowMs) });
    case 'onClock': {
      const startAt = sketch.startAtMs === undefined ? undefined : sketch.startAtMs * ms(1);
      return onClock({ period: ms(sketch.periodMs), startAt });
    }
    case 'onNotified':
      return onNotified(inbox as Inbox);
    default:
      return { kind: sketch.kind };
  }
}

function selectorOf(sketch: SelectorSketch): Selector {
  switch (sketch.kind) {
    case 'exact':
      return exact();
    case 'drainAll':
      return drainAll();
    case 'previous':
      return previous();
    case 'latestWithin':
      return latestWithin({ maxAge: ms(sketch.maxAgeMs) });
    case 'nearestWithin':
      return nearestWithin({ maxSkew: ms(sketch.maxSkewMs) });
    case 'bracketedWindow':
      return bracketedWindow(sketch);
  }
}

function guardedTriggerOf({ trigger, predicate }: ContractSketch, parts: ContractParts): Trigger {
  const inner = triggerOf(trigger, parts);
  if (!predicate || (inner.kind !== 'onEach' && inner.kind !== 'onClock')) return inner;
  let asked = 0;
  const when = (): boolean => {
    const answer = predicate.answers[asked++ % predicate.answers.length];
    parts.onAnswer?.(answer);
    return answer;
  };
  return onPredicate({ evaluateOn: inner, when, firing: predicate.firing });
}

/** Makes the contract that a sketch describes, for an operator's own ports. */
export function buildContract(sketch: ContractSketch, parts: ContractParts): Contract {
  const { maxStartDelay, resetAfterMs, completeAfter, restartOnFailure } = sketch;
  const contract = new Contract().trigger(guardedTriggerOf(sketch, parts));
  for (const [index, { selector, reuseMs, otherwise }] of sketch.inputs.entries()) {
    const port = parts.inputs[index];
    if (selector) contract.input(port, selectorOf(selector));
    const last = otherwise && (otherwise === 'skip' ? skip() : safeDefault());
    const policy =
      reuseMs === undefined ? last : reuseLast({ maxAge: ms(reuseMs), otherwise: last });
    if (policy) contract.onMissing(port, policy);
  }
  if (maxStartDelay) contract.maxStartDelay(ms(maxStartDelay.limitMs), maxStartDelay.policy);
  if (resetAfterMs !== undefined) contract.resetAfter(ms(resetAfterMs));
  if (completeAfter !== undefined) contract.completeAfter(completeAfter);
  if (restartOnFailure) {
    const { attempts, backoffMs } = restartOnFailure;
    contract.restartOnFailure({ attempts, backoff: ms(backoffMs) });
  }
  return contract;
}
