import type { Diagnostic, DiagnosticSource } from '@hsdk/diagnostics';
import type { ExecutionPlan } from '../execution-plan.ts';
import type {
  PlanGraph,
  PlannedInput,
  PlannedOperator,
  PlannedOutput,
  PlannedPool,
} from '../plan-graph.ts';
import { deepFreeze } from './to-plan-graph.ts';

/**
 * A plan with each replicated stage as one operator, and where each id of the expanded plan went.
 * @internal
 */
export interface Folding {
  /** The plan as its author sees it. */
  readonly graph: PlanGraph;
  /** Every part goes to its stage. */
  readonly operators: readonly number[];
  /** A replica's own ports go to those of the stage's first stream, and the other inner ports nowhere. */
  readonly inputs: readonly (number | undefined)[];
  /** The same for outputs. */
  readonly outputs: readonly (number | undefined)[];
  /** The same for flows. */
  readonly flows: readonly (number | undefined)[];
}

/**
 * The operators that one stage runs as.
 * @internal
 */
export interface StageParts {
  /** Gives each sample to a free replica. */
  dispatch: PlannedOperator;
  /** The instances of the user's operator. */
  readonly replicas: PlannedOperator[];
  /** Puts the results back in the order of their inputs. */
  merge: PlannedOperator;
}

/** The plan that runs: that of `compile()`, with the parts of each replicated stage in its place. */
export function expandedPlan(plan: ExecutionPlan): ExecutionPlan {
  return plan.bindings().expanded ?? plan;
}

/**
 * The replicated stages of an expanded plan, by path.
 * @internal
 */
export function stagesOf({ operators }: PlanGraph): Map<string, StageParts> {
  const stages = new Map<string, StageParts>();
  for (const operator of operators) {
    const { part } = operator;
    if (part === undefined) continue;
    const parts = stages.get(part.stage) ?? { dispatch: operator, replicas: [], merge: operator };
    if (part.role === 'replica') parts.replicas[part.index] = operator;
    else parts[part.role] = operator;
    stages.set(part.stage, parts);
  }
  return stages;
}

const foldings = new WeakMap<PlanGraph, Folding>();

/**
 * Puts each stage of an expanded plan together again. A plan with none stays as it is.
 * @internal
 */
export function foldStages(expanded: PlanGraph): Folding {
  const folding = foldings.get(expanded) ?? fold(expanded);
  foldings.set(expanded, folding);
  return folding;
}

function fold(expanded: PlanGraph): Folding {
  const stages = stagesOf(expanded);
  const stageOf = ({ part }: PlannedOperator) => part && stages.get(part.stage);
  const shown = expanded.operators.filter(({ part }) => !part || part.role === 'dispatch');
  const shownInputs = shown.flatMap(({ inputs }) => inputs);
  const shownOutputs = shown.flatMap((it) => (stageOf(it)?.merge ?? it).outputs);
  const shownFlows = shownInputs.flatMap((id) => expanded.inputs[id].flow ?? []);
  const [operators, inputs, outputs, flows] = [
    shown.map(({ id }) => id),
    shownInputs,
    shownOutputs,
    shownFlows,
  ].map(positionsOf);
  if (stages.size === 0) return { graph: expanded, operators, inputs, outputs, flows };

  /** What a stage's outputs have from those of its replicas, by folded id. */
  const inherited: Partial<PlannedOutput>[] = [];
  for (const { dispatch, replicas, merge } of stages.values()) {
    const streams = dispatch.inputs.length;
    operators[merge.id] = operators[dispatch.id];
    for (const replica of replicas) {
      operators[replica.id] = operators[dispatch.id];
      inputs[replica.inputs[0]] = inputs[dispatch.inputs[0]];
    }
    for (const [index, id] of merge.outputs.entries()) {
      const own = replicas.map((it) => expanded.outputs[it.outputs[Math.floor(index / streams)]]);
      const stream = index % streams;
      const forwards = own[0].forwards.map(() => inputs[dispatch.inputs[stream]]);
      inherited[outputs[id]] = { forwards, pool: stream === 0 ? sumOfPools(own) : null };
      if (stream === 0) for (const output of own) outputs[output.id] = outputs[id];
    }
  }

  const foldOperator = (operator: PlannedOperator): PlannedOperator => {
    const stage = stageOf(operator);
    const { part, ...own } = stage?.replicas[0] ?? operator;
    return {
      ...own,
      id: operators[operator.id],
      path: part?.stage ?? operator.path,
      partition: operator.partition,
      inputs: operator.inputs.map((id) => inputs[id]),
      outputs: (stage?.merge ?? operator).outputs.map((id) => outputs[id]),
      trigger: foldTrigger(part?.streams ? operator.trigger : own.trigger, inputs),
      ...(part && { replicas: part.replicas }),
      ...(part?.streams && { streams: part.streams }),
    };
  };
  const foldInput = (input: PlannedInput): PlannedInput => {
    const replica = stageOf(expanded.operators[input.operator])?.replicas[0];
    return {
      ...input,
      id: inputs[input.id],
      operator: operators[input.operator],
      flow: input.flow === null ? null : flows[input.flow],
      retain: (replica ? expanded.inputs[replica.inputs[0]] : input).retain,
    };
  };
  const foldOutput = (output: PlannedOutput): PlannedOutput => ({
    ...output,
    id: outputs[output.id],
    operator: operators[output.operator],
    forwards: output.forwards.map((id) => inputs[id]),
    flows: output.flows.map((id) => flows[id]),
    ...inherited[outputs[output.id]],
  });
  const graph: PlanGraph = {
    ...expanded,
    operators: shown.map(foldOperator),
    inputs: shownInputs.map((id) => foldInput(expanded.inputs[id])),
    outputs: shownOutputs.map((id) => foldOutput(expanded.outputs[id])),
    flows: shownFlows.map((id) => {
      const flow = expanded.flows[id];
      return { ...flow, id: flows[id], output: outputs[flow.output], input: inputs[flow.input] };
    }),
    ...(expanded.endpoints && {
      endpoints: expanded.endpoints.map((it) => ({ ...it, operator: operators[it.operator] })),
    }),
  };
  return { graph: deepFreeze(graph), operators, inputs, outputs, flows };
}

function positionsOf(ids: readonly number[]): number[] {
  const positions: number[] = [];
  for (const [position, id] of ids.entries()) positions[id] = position;
  return positions;
}

function sumOfPools(outputs: readonly PlannedOutput[]): PlannedPool | null {
  const pools = outputs.flatMap(({ pool }) => pool ?? []);
  if (pools.length === 0) return null;
  const sharedBy = [...new Set(pools.flatMap((it) => it.sharedBy ?? []))].sort((a, b) => a - b);
  return { ...pools[0], slots: pools.reduce((sum, { slots }) => sum + slots, 0), sharedBy };
}

function foldTrigger(
  trigger: PlannedOperator['trigger'],
  inputs: readonly number[],
): PlannedOperator['trigger'] {
  switch (trigger.kind) {
    case 'onEach':
      return { ...trigger, input: inputs[trigger.input] };
    case 'onWindow':
      return { ...trigger, anchor: inputs[trigger.anchor] };
    case 'onAligned':
      return { ...trigger, members: trigger.members.map((id) => inputs[id]) };
    default:
      return trigger;
  }
}

/**
 * Gives a diagnostic about an expanded plan the ids, and the operator's path, of the folded one.
 * @internal
 */
export function foldDiagnostic(diagnostic: Diagnostic, expanded: PlanGraph): Diagnostic {
  const folding = foldStages(expanded);
  if (folding.graph === expanded) return diagnostic;
  const foldSource = (source: DiagnosticSource): DiagnosticSource => {
    const folded = { ...source };
    for (const key of ['operator', 'input', 'output', 'flow'] as const) {
      const id = folding[`${key}s`][source[key] ?? -1];
      if (id === undefined) delete folded[key];
      else folded[key] = id;
    }
    return Object.freeze(folded);
  };
  const { source, related, detail } = diagnostic;
  const operatorPath = expanded.operators[source.operator ?? -1]?.part?.stage;
  return Object.freeze({
    ...diagnostic,
    source: foldSource(source),
    ...(related && { related: foldSource(related) }),
    ...(operatorPath && { detail: Object.freeze({ ...detail, operatorPath }) }),
  });
}
