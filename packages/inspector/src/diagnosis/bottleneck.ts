import type { PlannedInput, PlannedOperator } from '@hsdk/compile';
import { formatRoughDuration } from '@hsdk/diagnostics';
import { isActive, lately, type Rule, type RunState, shareOf } from './run-state.ts';

/** An operator that is in `compute()` for this share of the time has none to spare. */
const SATURATED = 0.8;

/** The ticks that an operator has lately missed, and all that were due. */
export function ticksOf(run: RunState, id: number): { missed: number; due: number } {
  const missed = lately(run, ({ operators }) => operators[id].missedTicks);
  const taken = lately(run, ({ operators }) => operators[id].activations + operators[id].skipped);
  return { missed, due: missed + taken };
}

/** The odd missed tick is the system's jitter. */
export function missesTicks(run: RunState, id: number): boolean {
  const { missed, due } = ticksOf(run, id);
  return missed > due / 10;
}

/** The input whose samples queue up in front of an operator that has no time to spare. */
function queueBefore(
  run: RunState,
  { id, inputs, replicas }: PlannedOperator,
): PlannedInput | undefined {
  const compute = run.computes[id];
  if (compute === undefined || shareOf(run, id, 'busyNs') < SATURATED) return undefined;
  const turnNs = compute.meanNs / (replicas ?? 1);
  return inputs
    .map((input) => run.graph.inputs[input])
    .find((it) => it.role !== 'side' && (run.waits[it.id]?.p90Ns ?? 0) > turnNs / 2);
}

/** Whether an operator keeps its thread for so long at a time that another there misses ticks. */
function delays(
  run: RunState,
  { id, partition }: PlannedOperator,
  other: PlannedOperator,
): boolean {
  const { trigger } = other;
  if (other.id === id || other.partition !== partition || trigger.kind !== 'onClock') return false;
  const isLong = (run.computes[id]?.p90Ns ?? 0) > trigger.periodNs;
  return isLong && shareOf(run, id, 'aloneNs') > 0.5 && missesTicks(run, other.id);
}

/** The operators that an operator's outputs wait for when their queues are full. */
function blockingReaders({ graph }: RunState, { outputs }: PlannedOperator): PlannedOperator[] {
  return outputs
    .flatMap((id) => graph.outputs[id].flows.map((flow) => graph.flows[flow]))
    .filter(({ policy, feedback }) => policy === 'blocking' && !feedback)
    .map(({ input }) => graph.operators[graph.inputs[input].operator]);
}

/** The operator that makes this one miss ticks, by filling its queue or by keeping its thread. */
export function delayerOf(run: RunState, victim: PlannedOperator): PlannedOperator | undefined {
  const slow = blockingReaders(run, victim).find((it) => queueBefore(run, it));
  return slow ?? run.graph.operators.find((it) => delays(run, it, victim));
}

/** It sets the pace for others: samples queue up in front of it, or it keeps their thread. */
export const bottleneck: Rule = (operator, run) => {
  const { id, replicas } = operator;
  if (!isActive(run, id) || shareOf(run, id, 'busyNs') <= 0.5) return undefined;
  const opening = `It is the bottleneck: it takes ${formatRoughDuration(run.computes[id]?.meanNs ?? 0)} a run`;
  const queue = queueBefore(run, operator);
  if (queue === undefined) {
    const victim = run.graph.operators.find((it) => delays(run, operator, it));
    if (victim === undefined) return undefined;
    return {
      status: 'bottleneck',
      text: `${opening}, and keeps its thread meanwhile, so ${victim.path} misses ticks.`,
      advice: 'Make it faster, or give it a partition of its own.',
    };
  }
  if (blockingReaders(run, operator).some((it) => queueBefore(run, it))) return undefined;
  const more = replicas ? 'give it more replicas' : 'replicate it';
  return {
    status: 'bottleneck',
    text: `${opening}, and samples wait up to ${formatRoughDuration(run.waits[queue.id]?.maxNs ?? 0)} in ${queue.path}.`,
    advice: `Make it faster, ${more}, or give that flow queuePolicy: 'dropOldest' and a small queueDepth.`,
  };
};
