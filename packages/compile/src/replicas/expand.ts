import {
  type FlowView,
  type GraphView,
  isFixedType,
  isTensorType,
  limits,
  type OperatorClass,
  type OperatorView,
  type PayloadType,
  type PortView,
  type ReplicateOptions,
} from '@hsdk/graph';
import {
  type BuiltOperator,
  buildOperator,
  type Named,
  type OperatorBlueprint,
  streamNames,
  structureSignature,
} from '@hsdk/graph/backend';
import { maxTensorBytes } from '@hsdk/tensor';
import type { StagePart } from '../plan-graph.ts';
import { asReplica, Dispatch, Merge, type StageShape } from './parts.ts';

/** An operator of the graph, or a part of one of its replicated stages. */
export type PartView = OperatorView & { readonly part?: StagePart };

/** What a stage's samples under way may take. A pool's slots are resident only once used, and a ring always. */
const budgets = { poolBytes: 2 ** 30, ringBytes: 2 ** 26 };
/** Taken for a tensor whose port sets no bound. */
const unboundedBytes = 2 ** 23;
const windows = { least: 4, most: 64, mostFixed: 256 };

/** Replaces each replicated operator by a dispatcher, its replicas and a merger, and the flows between them. */
export function expandStages(view: GraphView): GraphView {
  const operators: PartView[] = [];
  const inner: FlowView[] = [];
  const stages = new Set<string>();
  for (const operator of view.operators) {
    const { replication, blueprint, path, structure } = operator;
    const built = replication && buildOperator(blueprint, path);
    // One that comes out differently each time is reported like any other operator.
    if (!built || structureSignature(built) !== structure) {
      operators.push(operator);
      continue;
    }
    const [parts, flows] = expand(operator, replication, built);
    stages.add(path);
    operators.push(...parts);
    inner.push(...flows);
  }
  if (stages.size === 0) return view;
  const moved = (end: PortView, role: StagePart['role']): PortView =>
    stages.has(end.operator) ? { ...end, operator: `${end.operator}/${role}` } : end;
  const outer = view.flows.map((flow) => ({
    ...flow,
    from: moved(flow.from, 'merge'),
    to: moved(flow.to, 'dispatch'),
  }));
  return { ...view, operators, flows: [...outer, ...inner] };
}

function expand(
  view: OperatorView,
  { replicas, streams }: ReplicateOptions,
  { inputs: [input], outputs }: BuiltOperator,
): [PartView[], FlowView[]] {
  const { path: stage, site } = view;
  const shape: StageShape = {
    path: stage,
    input: input.member,
    outputs: outputs.map(({ member }) => member),
    replicas,
    streams: streams ?? 1,
  };
  const partOf = (role: StagePart['role'], blueprint: OperatorBlueprint, index = 0): PartView => {
    const path = `${stage}/${role === 'replica' ? index : role}`;
    const structure = structureSignature(buildOperator(blueprint, path));
    const partition = role === 'replica' ? path : view.partition;
    const part = { stage, role, index, replicas, streams: streams ?? null };
    return { ...view, path, blueprint, structure, partition, part };
  };
  const relay = (Class: unknown, side: 'inputs' | 'outputs', ports: readonly Named<unknown>[]) => {
    const names = ports.flatMap(({ name }) => streamNames(name, streams));
    const adapt = (built: BuiltOperator): BuiltOperator => ({
      ...built,
      [side]: built[side].map(({ member }, index) => ({ name: names[index], member })),
    });
    return {
      ...view.blueprint,
      Class: Class as OperatorClass,
      args: [shape],
      params: new Map(),
      adapt,
    };
  };
  const dispatch = partOf('dispatch', relay(Dispatch, 'inputs', [input]));
  const merge = partOf('merge', relay(Merge, 'outputs', outputs));
  const parts = [dispatch, merge];
  const flows: FlowView[] = [];
  const connect = (from: PartView, output: string, to: PartView, port: string, depth: number) =>
    flows.push({
      from: { operator: from.path, port: output },
      to: { operator: to.path, port },
      queueDepth: Math.min(depth, limits.queueDepth),
      queuePolicy: 'blocking',
      feedback: false,
      site,
    });
  const window = windowOf(shape);
  connect(dispatch, 'job', merge, 'job', replicas * window);
  for (let index = 0; index < replicas; index++) {
    const replica = partOf('replica', { ...view.blueprint, adapt: asReplica }, index);
    parts.push(replica);
    connect(dispatch, 'job', replica, '#job', window);
    connect(dispatch, 'sample', replica, input.name, window);
    connect(replica, '#receipt', merge, `receipts[${index}]`, window);
    for (const [at, { name, member }] of outputs.entries()) {
      const results = `results[${at * replicas + index}]`;
      connect(replica, name, merge, results, window * member.maxEmitsPerCompute);
    }
  }
  return [parts, flows];
}

/** How many samples one replica may have between the stage's input and its outputs. */
function windowOf({ input, outputs, replicas, streams }: StageShape): number {
  let [poolBytes, ringBytes] = [0, 0];
  const add = (type: PayloadType, samples: number, pools: number): void => {
    if (isTensorType(type)) {
      poolBytes += pools * samples * (maxTensorBytes(type.spec) ?? unboundedBytes);
    } else if (isFixedType(type)) ringBytes += samples * (type.codec.bytes + 16);
  };
  add(input.type, 1, streams);
  for (const { type, maxEmitsPerCompute } of outputs) add(type, maxEmitsPerCompute, 1);
  const fitting = Math.min(budgets.poolBytes / poolBytes, budgets.ringBytes / ringBytes) / replicas;
  const isFixed = [input, ...outputs].every(({ type }) => isFixedType(type));
  const most = isFixed ? windows.mostFixed : windows.most;
  return Math.max(windows.least, Math.min(Math.floor(fitting), most));
}
