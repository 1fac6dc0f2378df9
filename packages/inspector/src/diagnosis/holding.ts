import type { PlannedInput, PlannedOperator } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import type { Diagnosis } from '../live/protocol.ts';
import { isActive, type Rule, type RunState } from './run-state.ts';
import { explainSkew } from './skew.ts';

/** The full input that holds an operator; the first, if there are several. */
function holderOf({ now }: RunState, id: number): PlannedInput | undefined {
  const { state, awaited } = now.operators[id];
  return state === 'held' ? awaited[0] : undefined;
}

/** What keeps an operator from taking its samples any faster. */
export function describePace(run: RunState, id: number): string {
  const { callNs, state } = run.now.operators[id];
  if (state === 'paused') return 'is paused';
  if (isActive(run, id))
    return `takes ${formatRoughDuration(run.computes[id]?.meanNs ?? callNs)} a run`;
  return callNs > 0
    ? `has been in one compute() for ${formatRoughDuration(callNs)}`
    : 'is not running';
}

function heldByPool({ graph, now }: RunState, { outputs }: PlannedOperator): Diagnosis | undefined {
  const dry = outputs.find(
    (id) => (now.outputs[id].pool?.available ?? Number.NaN) < graph.outputs[id].maxEmitsPerCompute,
  );
  if (dry === undefined) return undefined;
  const { path, pool } = graph.outputs[dry];
  return {
    status: 'held',
    text: `It is held: the ${pool?.slots} tensors of ${path} are in use.`,
    advice: 'Look downstream for a slow receiver, or a retain() with no release().',
  };
}

/** It has no room for what it would emit. The cause is the first operator downstream that is not held. */
export const held: Rule = (operator, run) => {
  const { graph } = run;
  const full = holderOf(run, operator.id);
  if (full === undefined) return heldByPool(run, operator);
  let last = full;
  // With feedback, the holds can go round in a circle.
  const chained = new Set([full]);
  for (last of chained) chained.add(holderOf(run, last.operator) ?? last);
  const cause = graph.operators[last.operator];
  const chain = last === full ? 'and' : `as is each queue up to ${last.path}, and`;
  const opening = `It is held: the queue of ${full.path} is full (depth ${full.depth}), ${chain}`;
  const skew = explainSkew(run, last);
  if (skew) return { ...skew, status: 'held', text: `${opening} ${skew.text}`, cause: cause.id };
  const pace = describePace(run, cause.id);
  const isWorking = isActive(run, cause.id);
  return {
    status: 'held',
    text: `${opening} ${cause.path} ${pace}.`,
    advice: isWorking
      ? `Make ${cause.path} faster, or give the flow into ${last.path} queuePolicy: 'dropOldest' to shed samples instead.`
      : `See what ${cause.path} is waiting for.`,
    cause: cause.id,
  };
};
