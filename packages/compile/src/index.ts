export type { BuiltOperator } from '@hsdk/graph/backend';
export { compile } from './compile.ts';
export type { PlanChange } from './diff/diff-plans.ts';
export { diffPlans } from './diff/diff-plans.ts';
export type { PlanPart } from './diff/parts.ts';
export type { EndpointCatalog } from './endpoints/peers.ts';
export { checkEndpoints, endpointCatalog } from './endpoints/peers.ts';
export type { ExecutionPlan, OperatorBinding, PlanBindings } from './execution-plan.ts';
export type { CompileOptions, Profile } from './options.ts';
export { CompileError } from './plan/compile-error.ts';
export { adaptOperator, derivePlan, overrideParam, replaceOperator } from './plan/derive.ts';
export type { Folding, StageParts } from './plan/fold.ts';
export { expandedPlan, foldDiagnostic, foldStages, stagesOf } from './plan/fold.ts';
export { buildPlannedOperator, inputFilesOf } from './plan/instances.ts';
export { valueText } from './plan/value-text.ts';
export type { Withheld } from './plan/withheld.ts';
export { withheldOf } from './plan/withheld.ts';
export type {
  DepthEvidence,
  Pacing,
  PlanGraph,
  PlannedClock,
  PlannedEndpoint,
  PlannedFlow,
  PlannedInput,
  PlannedMissing,
  PlannedOperator,
  PlannedOutput,
  PlannedParam,
  PlannedPartition,
  PlannedPayload,
  PlannedPool,
  PlannedRing,
  PlannedSelector,
  PlannedTrigger,
  StagePart,
} from './plan-graph.ts';
