import type { ExecutionPlan, OperatorBinding, PlanBindings, PlanGraph } from '@hsdk/compile';
import type { OperatorBlueprint } from '@hsdk/graph/backend';

/** A plan that runs otherwise than the one that was compiled, and still goes by its text. */
export function derivedPlan(
  plan: ExecutionPlan,
  graph: PlanGraph,
  bindings: PlanBindings,
): ExecutionPlan {
  const derived: ExecutionPlan = {
    ok: () => true,
    diagnostics: () => plan.diagnostics(),
    requireNoErrors: () => derived,
    graph: () => graph,
    json: () => plan.json(),
    digest: () => plan.digest(),
    bindings: () => bindings,
  };
  return derived;
}

/** A binding whose instances pass through `adapt` as they are built. */
export function adapted(
  binding: OperatorBinding,
  adapt: OperatorBlueprint['adapt'],
): OperatorBinding {
  return { ...binding, blueprint: { ...binding.blueprint, adapt } };
}
