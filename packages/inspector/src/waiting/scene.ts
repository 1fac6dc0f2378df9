import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import type { Entry, Problem, Verdict } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
import type { Percentiles } from '../timing/histogram.ts';
import type { Stamp } from '../timing/stamps.ts';

/** All that is known of a run, for saying what its operators wait for. */
export interface Scene {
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
  entriesOf(operator: number): readonly Entry[];
  lastRunAtMs(operator: number): number;
  /** The last samples that were sent to an input, oldest first. */
  stampsOn(input: number, most: number): readonly Stamp[];
}

/** Explains one situation, or gives undefined. `earlier` has the verdicts of everything upstream. */
export type Rule = (
  operator: PlannedOperator,
  scene: Scene,
  earlier: readonly Verdict[],
) => Verdict | undefined;

/** By how much a count has grown lately. */
export function lately({ now, before }: Scene, count: (reading: Reading) => number): number {
  return count(now) - count(before);
}

/** How often an operator has run lately. */
export function runsOf(scene: Scene, id: number): number {
  return lately(scene, ({ operators }) => operators[id].activations);
}

/** Whether an operator has run lately, or is between two runs of a slow but steady stream. */
export function isActive(scene: Scene, id: number): boolean {
  return runsOf(scene, id) > 0 || Boolean(scene.runRates[id]);
}

/** Whether an output has carried a sample lately, or is between two of a slow but steady stream. */
export function isFlowing(scene: Scene, output: number): boolean {
  return lately(scene, (it) => it.outputs[output].emitted) > 0 || Boolean(scene.emitRates[output]);
}

/** Whether none of an operator's outputs is flowing. */
export function isMute(scene: Scene, { outputs }: PlannedOperator): boolean {
  return !outputs.some((id) => isFlowing(scene, id));
}

/** The share of the time that an operator has lately spent so, from 0 to 1. */
export function shareOf(scene: Scene, id: number, time: 'busyNs' | 'aloneNs'): number {
  const spanMs = lately(scene, ({ atMs }) => atMs);
  return Math.min(1, lately(scene, (it) => it.operators[id][time]) / 1e6 / Math.max(spanMs, 1));
}
