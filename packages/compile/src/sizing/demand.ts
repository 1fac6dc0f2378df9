import type { Cadence, FlowNode, InputNode } from '../draft/nodes.ts';

/** What rates say of a queue. */
export interface Demand {
  /** How long a sample may have to stay. */
  readonly horizonNs: number;
  /** How many samples come in that time, made longer by `extraNs`. */
  readonly samples: (extraNs: number) => number;
}

/** Rounds up, but not for the last bits of a product such as 60 × (1 / 60). */
export function roundUp(value: number): number {
  return Math.min(Math.ceil(value * (1 - 1e-12)), Number.MAX_SAFE_INTEGER);
}

/** Whether each of an input's samples is a candidate at once, and serves no other. */
export function isPlainDriver({ role, selection }: InputNode): boolean {
  return role === 'driver' && selection === null;
}

function demand({ hz, burst }: Cadence, exactNs: number): Demand {
  const horizonNs = Math.min(exactNs, Number.MAX_SAFE_INTEGER);
  return {
    horizonNs: Math.round(horizonNs),
    samples: (extraNs) => Math.max(1, roundUp((hz * (horizonNs + extraNs)) / 1e9)) * burst,
  };
}

/** What a flow's queue has to hold; null unless both its rate and its horizon are known. */
export function demandOn({ from, to }: FlowNode): Demand | null {
  const { cadence, rateHz } = from;
  if (cadence === null || rateHz === null || to.selection?.picks === 'next') return null;
  if (isPlainDriver(to)) return demand({ hz: rateHz, burst: 1 }, 1e9 / rateHz);
  const { candidateHz, trigger } = to.operator;
  if (candidateHz === null) return null;
  const waitNs = trigger.kind === 'onWindow' ? trigger.maxWaitNs : 0;
  const ageNs = Math.max(to.selection?.ageNs ?? 0, to.missing.reuseMaxAgeNs ?? 0);
  return demand(cadence, 1e9 / candidateHz + waitNs + ageNs);
}
