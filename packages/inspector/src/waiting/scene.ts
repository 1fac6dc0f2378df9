import type { PlanGraph, PlannedOperator } from '@hsdk/compile';
import type { Entry, Problem, Verdict } from '../live/protocol.ts';
import type { Reading } from '../live/readings.ts';
import type { Percentiles } from '../timing/histogram.ts';
import type { Stamp } from '../timing/stamps.ts';

/** All that is known of a run, for saying what its operators wait for. */
export interface Scene {
  readonly graph: PlanGraph;
  readonly now: Reading;
  /** About two seconds earlier. "Lately" means since then. */
  readonly before: Reading;
  readonly computes: readonly (Percentiles | undefined)[];
  readonly problems: readonly Problem[];
  entriesOf(operator: number): readonly Entry[];
  /** The last sample that was sent to an input. */
  newestOn(input: number): Stamp | undefined;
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

/** Whether none of an operator's outputs has carried a sample lately. */
export function isMute(scene: Scene, { outputs }: PlannedOperator): boolean {
  return outputs.every((id) => lately(scene, (it) => it.outputs[id].emitted) === 0);
}
