import type { PlanGraph } from '@hsdk/compile';
import type { PayloadType } from '@hsdk/graph';
import { isPlainObject } from '@hsdk/graph/backend';

/** The operators that have a sensitive parameter, or are downstream of one, and so could repeat it. */
export function nearSecrets({ operators, outputs, flows, inputs }: PlanGraph): Set<number> {
  const holders = operators.filter(({ params }) => params.some((it) => it.sensitive));
  const near = new Set(holders.map(({ id }) => id));
  // A Set's iterator also visits what is added meanwhile.
  for (const id of near) {
    for (const flow of operators[id].outputs.flatMap((output) => outputs[output].flows))
      near.add(inputs[flows[flow].input].operator);
  }
  return near;
}

export function canHoldText({ kind, identity }: PayloadType): boolean {
  return kind === 'string' || kind === 'message' || identity.includes('text<=');
}

/** A copy in which every string is empty. */
export function withoutText(value: unknown): unknown {
  if (typeof value === 'string') return '';
  if (Array.isArray(value)) return value.map(withoutText);
  if (value instanceof Set) return [...value].map(withoutText);
  if (value instanceof Map)
    return Array.from(value, ([key, it]) => withoutText({ key, value: it }));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, withoutText(it)]));
}
