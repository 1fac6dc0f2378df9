import { type BuiltOperator, buildOperator } from '@hsdk/graph/backend';
import type { ExecutionPlan } from '../execution-plan.ts';

/**
 * Builds an instance of a plan's operator, from which to read its ports and parameters.
 * @internal
 */
export function buildPlannedOperator(plan: ExecutionPlan, operator: number): BuiltOperator {
  const { blueprint } = plan.bindings().operators[operator];
  return buildOperator(blueprint, plan.graph().operators[operator].path);
}

/**
 * The files that a plan's operators say they read. Only those with `inputFiles()` are built.
 * @internal
 */
export function inputFilesOf(plan: ExecutionPlan): readonly string[] {
  return plan.bindings().operators.flatMap(({ blueprint: { Class, args, params } }) => {
    if (Class.prototype.inputFiles === undefined) return [];
    return buildOperator({ Class, args, params }, Class.name).instance.inputFiles?.() ?? [];
  });
}
