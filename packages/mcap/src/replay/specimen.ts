import type { ExecutionPlan } from '@hsdk/compile';
import { type BuiltOperator, buildOperator } from '@hsdk/graph/backend';

/** An instance of a plan's operator that never runs, from which to learn its ports' types. */
export function specimenOf(plan: ExecutionPlan, operator: number): BuiltOperator {
  return buildOperator(
    plan.bindings().operators[operator].blueprint,
    plan.graph().operators[operator].path,
  );
}
