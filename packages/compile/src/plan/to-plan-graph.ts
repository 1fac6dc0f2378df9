import type { ClockView, Param } from '@hsdk/graph';
import { type Named, paramCell } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode, InputNode, OperatorNode, OutputNode } from '../draft/nodes.ts';
import type {
  PlanGraph,
  PlannedClock,
  PlannedFlow,
  PlannedInput,
  PlannedOperator,
  PlannedOutput,
  PlannedParam,
  PlannedPort,
} from '../plan-graph.ts';
import { valueText } from './value-text.ts';

function ids(nodes: readonly { readonly id: number }[]): number[] {
  return nodes.map(({ id }) => id);
}

function param({ name, member }: Named<Param>): PlannedParam {
  const { current } = paramCell(member);
  return {
    name,
    mutable: member.mutable ?? null,
    sensitive: member.sensitive,
    description: typeof member.description === 'string' ? member.description : null,
    value: member.sensitive || current === undefined ? null : valueText(current.value),
  };
}

function operator(node: OperatorNode): PlannedOperator {
  const { name } = node.view.blueprint.Class;
  return {
    id: node.id,
    path: node.path,
    className: typeof name === 'string' ? name : '',
    partition: node.partition,
    clock: node.clock,
    inputs: ids(node.inputs),
    outputs: ids(node.outputs),
    params: node.built.params.map(param),
    trigger: node.trigger,
    predicate: node.predicate,
    completeAfter: node.completeAfter,
    maxStartDelay: node.maxStartDelay,
    resetAfterNs: node.resetAfterNs,
    restart: node.restart,
    readySources: node.readySources,
    ...(node.part && { part: node.part }),
  };
}

// Callers add to this record, since V8 takes microseconds over a spread that gains fields.
function port({ id, path, operator, name, port }: InputNode | OutputNode): PlannedPort {
  const { kind, identity } = port.type;
  return { id, path, operator: operator.id, name, payload: { kind, identity } };
}

function input(node: InputNode): PlannedInput {
  return Object.assign(port(node), {
    role: node.role,
    selector: node.selection?.planned ?? null,
    missing: node.missing,
    flow: node.flow?.id ?? null,
    depth: node.depth,
    evidence: node.evidence,
    capacity: node.capacity,
    backlog: node.backlog,
    retain: node.port.retain,
  });
}

function output(node: OutputNode): PlannedOutput {
  return Object.assign(port(node), {
    maxEmitsPerCompute: node.port.maxEmitsPerCompute,
    onFull: node.port.onFull,
    forwards: ids(node.forwards),
    flows: ids(node.flows),
    rateHz: node.rateHz,
    pool: node.pool,
  });
}

function flow({ id, from, to, view, pacing, lossless, carry, ring }: FlowNode): PlannedFlow {
  return {
    id,
    output: from.id,
    input: to.id,
    policy: view.queuePolicy,
    pacing,
    lossless,
    carry,
    ...(ring && { ring }),
    ...(view.feedback && { feedback: true }),
  };
}

function clock({ name, source }: ClockView, id: number): PlannedClock {
  const speed = source.kind === 'playback' ? source.speed : null;
  const epochNs = source.kind === 'realtime' ? undefined : source.epochNs;
  return { id, name, kind: source.kind, speed, epochNs: epochNs?.toString() ?? null };
}

/** Plan data is only a few levels deep, however large the graph. */
export function deepFreeze<T extends object>(data: T): T {
  for (const value of Array.isArray(data) ? data : Object.values(data)) {
    if (typeof value === 'object' && value !== null) deepFreeze(value);
  }
  return Object.freeze(data);
}

/** What the passes decided, as plain, frozen data. */
export function toPlanGraph(draft: Draft): PlanGraph {
  return deepFreeze({
    name: draft.view.name,
    operators: draft.operators.map(operator),
    inputs: draft.inputs.map(input),
    outputs: draft.outputs.map(output),
    flows: draft.flows.map(flow),
    clocks: draft.clocks.map(clock),
    partitions: draft.partitions,
    ...(draft.endpoints.length > 0 && { endpoints: draft.endpoints }),
    memoryBytes: draft.memoryBytes,
  });
}
