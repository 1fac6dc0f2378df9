import type { Operator, OperatorClass, Param } from '@hsdk/graph';
import {
  type BuiltOperator,
  buildOperator,
  operatorSignature,
  paramCell,
} from '@hsdk/graph/backend';
import type { ExecutionPlan, OperatorBinding, PlanBindings } from '../execution-plan.ts';
import type { PlanGraph } from '../plan-graph.ts';

/**
 * A changed copy of a plan, as a replay runs. It keeps the JSON and the digest of the original.
 * @internal
 */
export function derivePlan(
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

/**
 * A binding whose instances pass through `adapt` as they are built.
 * @internal
 */
export function adaptOperator(
  binding: OperatorBinding,
  adapt: (built: BuiltOperator) => BuiltOperator,
): OperatorBinding {
  const earlier = binding.blueprint.adapt;
  const both = (built: BuiltOperator): BuiltOperator => adapt(earlier?.(built) ?? built);
  return { ...binding, blueprint: { ...binding.blueprint, adapt: both } };
}

/**
 * A binding that builds another class, which has no contract.
 * @internal
 */
export function replaceOperator<Args extends unknown[]>(
  binding: OperatorBinding,
  path: string,
  Class: OperatorClass<Operator, Args>,
  args: Args,
): OperatorBinding {
  const blueprint = { Class: Class as unknown as OperatorClass, args, params: new Map() };
  const signature = operatorSignature(buildOperator(blueprint, path), undefined);
  return { ...binding, blueprint, signature };
}

/**
 * Changes a parameter of a built operator, without running its schema.
 * @internal
 */
export function overrideParam(param: Param, value: unknown): void {
  paramCell(param).current = { value };
}
