import { type ExecutionPlan, expandedPlan, type PlanGraph, stagesOf } from '@hsdk/compile';

/**
 * Observers measure the plan that runs, in which a replicated stage is several operators. By the ids
 * that are shown, these are the ids there.
 */
export interface PartIds {
  readonly expanded: PlanGraph;
  /** The operator that takes its samples, and those that compute: itself, or a stage's replicas. */
  readonly operators: readonly { readonly takes: number; readonly computes: readonly number[] }[];
  readonly inputs: readonly number[];
  readonly outputs: readonly number[];
}

/** Finds where each of a plan's operators and ports is measured. */
export function partIdsOf(plan: ExecutionPlan): PartIds {
  const [graph, expanded] = [plan.graph(), expandedPlan(plan).graph()];
  const stages = stagesOf(expanded);
  const idsOf = (list: 'operators' | 'inputs' | 'outputs'): number[] => {
    const ids = new Map(expanded[list].map(({ path, id }) => [path, id]));
    return graph[list].map(({ path }) => ids.get(path) as number);
  };
  const operators = idsOf('operators').map((id, shown) => {
    const stage = stages.get(graph.operators[shown].path);
    if (stage === undefined) return { takes: id, computes: [id] };
    return { takes: stage.dispatch.id, computes: stage.replicas.map((it) => it.id) };
  });
  return { expanded, operators, inputs: idsOf('inputs'), outputs: idsOf('outputs') };
}
