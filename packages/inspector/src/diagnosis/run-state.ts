import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import type { Diagnosis, JournalEntry, Problem } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
import type { Percentiles } from '../timing/histogram.ts';
import type { Stamp } from '../timing/stamps.ts';

/** All that is known of a run, for saying what its operators wait for. */
export interface RunState {
  readonly graph: PlanGraph;
  readonly isOver: boolean;
  readonly now: Reading;
  /** About two seconds earlier, or the start of a run that is over. "Lately" means since then. */
  readonly before: Reading;
  readonly runRates: readonly (number | undefined)[];
  readonly emitRates: readonly (number | undefined)[];
  readonly computes: readonly (Percentiles | undefined)[];
  readonly waits: readonly (Percentiles | undefined)[];
  readonly problems: readonly Problem[];
  entriesOf(operator: number): readonly JournalEntry[];
  lastRunAtMs(operator: number): number;
  /** The last samples that were sent to an input, oldest first. */
  stampsOn(input: number, most: number): readonly Stamp[];
}

/** Explains one situation, or gives undefined. `earlier` has the diagnoses of everything upstream. */
export type Rule = (
  operator: PlannedOperator,
  run: RunState,
  earlier: readonly Diagnosis[],
) => Diagnosis | undefined;

/** By how much a count has grown lately. */
export function lately({ now, before }: RunState, count: (reading: Reading) => number): number {
  return count(now) - count(before);
}

/** How often an operator has run lately. */
export function runsOf(run: RunState, id: number): number {
  return lately(run, ({ operators }) => operators[id].activations);
}

/** Whether an operator has run lately, or is between two runs of a slow but steady stream. */
export function isActive(run: RunState, id: number): boolean {
  return runsOf(run, id) > 0 || Boolean(run.runRates[id]);
}

/** Whether an output has carried a sample lately, or is between two of a slow but steady stream. */
export function isFlowing(run: RunState, output: number): boolean {
  return lately(run, (it) => it.outputs[output].emitted) > 0 || Boolean(run.emitRates[output]);
}

/** Whether none of an operator's outputs is flowing. */
export function emitsNothing(run: RunState, { outputs }: PlannedOperator): boolean {
  return !outputs.some((id) => isFlowing(run, id));
}

/** The share of the time that an operator has lately spent so, from 0 to 1. */
export function shareOf(run: RunState, id: number, time: 'busyNs' | 'aloneNs'): number {
  const spanMs = lately(run, ({ atMs }) => atMs);
  return Math.min(1, lately(run, (it) => it.operators[id][time]) / 1e6 / Math.max(spanMs, 1));
}
