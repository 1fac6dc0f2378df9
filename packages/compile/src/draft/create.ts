import type { GraphView, OperatorView, PortView } from '@hsdk/graph';
import { buildOperator, structureSignature } from '@hsdk/graph/backend';
import type { Settings } from '../options.ts';
import type { Draft } from './draft.ts';
import { FlowNode, InputNode, OperatorNode, OutputNode } from './nodes.ts';
import { canonicalOrder, compareText } from './order.ts';
import { Problems } from './problems.ts';

/** Builds every operator again, and gives each part of the graph its canonical id. */
export function createDraft(view: GraphView, settings: Settings): Draft {
  const clocks = view.clocks.toSorted((a, b) => compareText(a.name, b.name));
  const draft: Draft = {
    view,
    settings,
    problems: new Problems(),
    operators: [],
    inputs: [],
    outputs: [],
    flows: [],
    clocks,
    clockIds: new Map(clocks.map(({ name }, id) => [name, id])),
    partitions: [{ id: 0, name: 'main' }],
    endpoints: [],
    memoryBytes: 0,
  };
  for (const operator of canonicalOrder(view)) addOperator(draft, operator);
  addFlows(draft);
  return draft;
}

function addOperator(draft: Draft, view: OperatorView): void {
  const built = buildOperator(view.blueprint, view.path);
  const operator = new OperatorNode(draft.operators.length, view, built);
  operator.clock = draft.clockIds.get(view.clock) ?? null;
  draft.operators.push(operator);
  for (const { name, member } of built.inputs) {
    const input = new InputNode(draft.inputs.length, operator, name, member);
    operator.inputs.push(input);
    draft.inputs.push(input);
  }
  for (const { name, member } of built.outputs) {
    const output = new OutputNode(draft.outputs.length, operator, name, member);
    operator.outputs.push(output);
    draft.outputs.push(output);
  }
  const structure = structureSignature(built);
  if (structure !== view.structure) reportMismatch(draft, operator, structure);
}

function reportMismatch(draft: Draft, operator: OperatorNode, structure: string): void {
  const before = operator.view.structure.split('\n');
  const after = structure.split('\n');
  const differing = before.findIndex((line, index) => line !== after[index]);
  const at = differing < 0 ? before.length : differing;
  operator.hasValidTrigger = false;
  draft.problems.report(
    'GRAPH_OPERATOR_REBUILD_MISMATCH',
    operator,
    `${operator.path} was built again, and differs from the instance that op() built.`,
    { required: before[at] || 'nothing more', provided: after[at] || 'nothing more' },
  );
}

function addFlows(draft: Draft): void {
  const pathOf = ({ operator, port }: PortView): string => `${operator}.${port}`;
  const keyOf = ({ operator, name }: InputNode | OutputNode): string => `${operator.path}.${name}`;
  const flowsByInput = new Map(draft.view.flows.map((flow) => [pathOf(flow.to), flow]));
  const outputs = new Map(draft.outputs.map((output) => [keyOf(output), output]));
  for (const input of draft.inputs) {
    const view = flowsByInput.get(keyOf(input));
    input.connected = view !== undefined;
    const output = view && outputs.get(pathOf(view.from));
    if (view === undefined || output === undefined) continue;
    input.flow = new FlowNode(draft.flows.length, view, output, input);
    output.flows.push(input.flow);
    draft.flows.push(input.flow);
  }
}
