import type { ExecutionPlan, OperatorBinding, PlanBindings, PlanGraph } from '@hsdk/compile';
import type { Operator, OperatorClass } from '@hsdk/graph';
import { type BuiltOperator, buildOperator, operatorSignature } from '@hsdk/graph/backend';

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
  adapt: (built: BuiltOperator) => BuiltOperator,
): OperatorBinding {
  const earlier = binding.blueprint.adapt;
  const both = (built: BuiltOperator): BuiltOperator => adapt(earlier?.(built) ?? built);
  return { ...binding, blueprint: { ...binding.blueprint, adapt: both } };
}

/** A binding that builds another class, which has no contract. */
export function rebound<Args extends unknown[]>(
  binding: OperatorBinding,
  path: string,
  Class: OperatorClass<Operator, Args>,
  args: Args,
): OperatorBinding {
  const blueprint = { Class: Class as unknown as OperatorClass, args, params: new Map() };
  const signature = operatorSignature(buildOperator(blueprint, path), undefined);
  return { ...binding, blueprint, signature };
}
