import {
  type ExecutionPlan,
  foldStages,
  type PlanGraph,
  type PlannedOperator,
} from '@hsdk/compile';
import { hideUrlsIn } from '@hsdk/diagnostics';
import { isPlainObject } from '@hsdk/graph/add-on';
import { tryEncodeValue } from './packing.ts';
import { RECORDING_VERSION } from './version.ts';

/** The topic whose messages are runs of entries. Its channel's metadata holds the manifest. */
export const SCHEDULE_TOPIC = '/hsdk/schedule';

/** The topic of an output: `/rig/camera/out` for `rig/camera.out`. */
export function topicOf(path: string): string {
  const topic = `/${path.replace('.', '/')}`;
  return topic === SCHEDULE_TOPIC ? `${topic}/samples` : topic;
}

/** Ends the topic that holds a string or a message exactly, beside the one that viewers read. */
export const PACKED_SUFFIX = '/msgpack';

/** An operator as it was recorded. */
export interface RecordedOperator {
  readonly path: string;
  /** Whether it takes data from outside the graph, so that its samples are recorded. */
  readonly source: boolean;
  /** Present on a source that has inputs too. Its inbox is recorded, so that a replay can run it. */
  readonly inbox?: true;
  /** Each input's name, and the id of the output that fed it. */
  readonly inputs: readonly { readonly name: string; readonly from: number | null }[];
}

/** An output as it was recorded. */
export interface RecordedOutput {
  readonly path: string;
  readonly operator: number;
  readonly identity: string;
}

/** What was run. A replay rests on these fields alone, so that `plan` is free to change its form. */
export interface Manifest {
  readonly version: number;
  /** By id, in topological order. */
  readonly operators: readonly RecordedOperator[];
  readonly outputs: readonly RecordedOutput[];
  /** The parameters set after `loadGraph`, by `operator.param`, as MessagePack in base64. */
  readonly settings: Readonly<Record<string, string>>;
  /** The names of `loadGraph`'s arguments. Their values may be secret, and are left out. */
  readonly args: readonly string[];
  /** The plan's `json()`. */
  readonly plan: string;
}

/** Whether an operator has an inbox, or no connected input. */
export function isSource(graph: PlanGraph, { trigger, inputs }: PlannedOperator): boolean {
  return trigger.kind === 'onNotified' || inputs.every((id) => graph.inputs[id].flow === null);
}

/** Whether an operator has both an inbox and a connected input. */
export function hasInboxAndInputs(graph: PlanGraph, { trigger, inputs }: PlannedOperator): boolean {
  return trigger.kind === 'onNotified' && inputs.some((id) => graph.inputs[id].flow !== null);
}

export function manifestOf(plan: ExecutionPlan): Manifest {
  const graph = plan.graph();
  const { origin } = plan.bindings();
  return {
    version: RECORDING_VERSION,
    operators: graph.operators.map((operator) => ({
      path: operator.path,
      source: isSource(graph, operator),
      ...(hasInboxAndInputs(graph, operator) && { inbox: true }),
      inputs: operator.inputs.map((id) => {
        const { name, flow } = graph.inputs[id];
        return { name, from: flow === null ? null : graph.flows[flow].output };
      }),
    })),
    outputs: graph.outputs.map(({ path, operator, payload }) => ({
      path,
      operator,
      identity: payload.identity,
    })),
    settings: settingsOf(foldStages(graph).graph, origin?.edits ?? []),
    args: isPlainObject(origin?.args) ? Object.keys(origin.args) : [],
    plan: plan.json(),
  };
}

/** Takes from the documents only what lands on a parameter that is known not to be sensitive. */
function settingsOf(graph: PlanGraph, documents: readonly object[]): Record<string, string> {
  const dotted = (path: string): string => path.replaceAll('/', '.');
  const params = graph.operators.flatMap(({ path, params }) =>
    params.map(({ name, sensitive }) => ({ path: `${path}.${name}`, sensitive })),
  );
  const byKey = new Map(params.map((param) => [dotted(param.path), param]));
  const settings: Record<string, string> = {};
  const visit = (prefix: string, document: object): void => {
    for (const [key, value] of Object.entries(document)) {
      const param = byKey.get(prefix + dotted(key));
      if (param === undefined && isPlainObject(value)) visit(`${prefix}${dotted(key)}.`, value);
      const bytes = param?.sensitive === false ? tryEncodeValue(hideUrlsIn(value)) : undefined;
      if (param && bytes) settings[param.path] = Buffer.from(bytes).toString('base64');
    }
  };
  for (const document of documents) visit('', document);
  return settings;
}
