export type { ExecutionPlan, OperatorBinding, PlanBindings } from './execution-plan.ts';
export type {
  DepthEvidence,
  PlanGraph,
  PlannedClock,
  PlannedFlow,
  PlannedInput,
  PlannedMissing,
  PlannedOperator,
  PlannedOutput,
  PlannedParam,
  PlannedPartition,
  PlannedPayload,
  PlannedSelector,
  PlannedTrigger,
} from './plan-graph.ts';
