import type { Diagnostic } from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import type { CallSite, GraphOrigin, OperatorBlueprint } from '@hsdk/graph/backend';
import type { CompileOptions } from './options.ts';
import type { PlanGraph } from './plan-graph.ts';

/** What a run needs in order to build one operator again. */
export interface OperatorBinding {
  /** The operator's class, with what it is built from. */
  readonly blueprint: OperatorBlueprint;
  /** The `operatorSignature` of the instance that was compiled. */
  readonly signature: string;
  /** Where in the user's code it was added. */
  readonly site: CallSite;
  /** Whether a sensitive parameter holds anything but words, so that a number could repeat it. */
  readonly hasNumericSecret: boolean;
}

/** The parts of a plan that are code and not data, by id. */
export interface PlanBindings {
  /** How to build each operator. */
  readonly operators: readonly OperatorBinding[];
  /** The clock that was declared for each id. */
  readonly clocks: readonly ClockSource[];
  /** Where the graph came from, if `loadGraph` made it. With `options`, this makes the plan again. */
  readonly origin: GraphOrigin | undefined;
  /** The options that the plan was compiled with. */
  readonly options: CompileOptions;
  /** If it has replicated stages: the plan that runs, with their parts in their place. */
  readonly expanded?: ExecutionPlan;
  /** Where simulated time begins, for a replay of the middle of a run; else at 0. */
  readonly startTime?: number;
}

/** An immutable, checked plan. It outlives its graph, and can start many runs. */
export interface ExecutionPlan {
  /** Whether it has no errors, and so can be run. */
  ok(): boolean;
  /** Every problem found, in canonical order. */
  diagnostics(): readonly Diagnostic[];
  /** Gives the plan back, or throws `CompileError` if it was rejected. */
  requireNoErrors(): ExecutionPlan;
  /** All that it has decided, as plain data. */
  graph(): PlanGraph;
  /** The plan as canonical text: the same for the same graph, authored in any order. */
  json(): string;
  /** A hash of `json()`. */
  digest(): string;
  /** For runtimes: the classes, arguments and clocks behind the ids. */
  bindings(): PlanBindings;
}
