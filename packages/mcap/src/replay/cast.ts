import type { ExecutionPlan, PlanGraph, PlannedOperator } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { describeValue, suggest } from '@hsdk/graph/backend';
import { isSource, type RecordedOperator } from '../format/manifest.ts';
import type { Recording } from './recording.ts';

/** A recorded operator, and the one of today's plan that plays it. */
export interface Role {
  readonly recorded: number;
  readonly plan: PlannedOperator;
  /** For each recorded input, its place among today's, and the recorded output that fed it. */
  readonly inputs: readonly { readonly index: number; readonly from: number | null }[];
}

/** Who runs in a replay, by recorded id and in topological order, and who cannot. */
export interface Cast {
  readonly roles: ReadonlyMap<number, Role>;
  readonly leftOut: readonly string[];
}

/**
 * Matches a recording's operators with a plan's, by path. With `only`, takes that operator and those
 * that must run to make the inputs which the file does not hold.
 */
export function castOf(recording: Recording, plan: ExecutionPlan, only: string | undefined): Cast {
  const { operators, outputs } = recording.manifest;
  const graph = plan.graph();
  /** The operators whose outputs an operator needs, and that are not in the file. */
  const needs = ({ inputs }: RecordedOperator): number[] =>
    inputs.flatMap(({ from }) =>
      from === null || recording.topics.has(from) ? [] : [outputs[from].operator],
    );
  const able = new Set<number>();
  for (const [id, operator] of operators.entries()) {
    if (!operator.source && needs(operator).every((it) => able.has(it))) able.add(id);
  }
  const leftOut = operators
    .filter(({ source }, id) => !source && !able.has(id))
    .map(({ path }) => path);
  const paths = operators.map(({ path }) => path);
  let chosen = able;
  if (only === undefined) {
    const known = new Set(paths);
    const added = graph.operators.find(({ path }) => !known.has(path));
    if (added) throw mismatch(`${added.path} was not in the recorded run`);
    if (able.size === 0)
      throw unable(`${recording.path} holds no operator together with its inputs`);
  } else {
    const id = paths.indexOf(only);
    if (id < 0)
      throw unable(
        `the recorded run has no operator ${describeValue(only)}${suggest(String(only), paths)}`,
      );
    if (operators[id].source)
      throw unable(`${only} is a source, whose samples are read from the file`);
    if (!able.has(id))
      throw unable(`the inputs of ${only} were not recorded, nor what they came from`);
    chosen = new Set([id]);
    for (const member of chosen)
      for (const upstream of needs(operators[member])) chosen.add(upstream);
  }
  const ids = [...chosen].sort((a, b) => a - b);
  const today = new Map(graph.operators.map((it) => [it.path, it]));
  const roles = new Map(ids.map((id) => [id, roleOf(recording, graph, id, today.get(paths[id]))]));
  return { roles, leftOut: only === undefined ? leftOut : [] };
}

function roleOf(
  { manifest }: Recording,
  graph: PlanGraph,
  recorded: number,
  plan: PlannedOperator | undefined,
): Role {
  const { path, inputs: before } = manifest.operators[recorded];
  if (plan === undefined) throw mismatch(`the pipeline has no operator ${path}`);
  if (isSource(graph, plan)) throw mismatch(`${path} is now a source`);
  const names = plan.inputs.map((id) => graph.inputs[id].name);
  if (String(names.toSorted()) !== String(before.map(({ name }) => name).sort())) {
    throw mismatch(
      `${path} had the inputs ${before.map(({ name }) => name).join(', ')}, and has ${names.join(', ')}`,
    );
  }
  const inputs = before.map(({ name, from }) => {
    const index = names.indexOf(name);
    const { flow } = graph.inputs[plan.inputs[index]];
    const now = flow === null ? undefined : graph.outputs[graph.flows[flow].output];
    const was =
      from === null
        ? 'nothing'
        : `${manifest.outputs[from].path} (${manifest.outputs[from].identity})`;
    const is = now ? `${now.path} (${now.payload.identity})` : 'nothing';
    if (was !== is) throw mismatch(`${path}.${name} was fed by ${was}, and is fed by ${is}`);
    return { index, from };
  });
  return { recorded, plan, inputs };
}

function mismatch(message: string): RuntimeError {
  return new RuntimeError('Incompatible', message, { token: 'REPLAY_GRAPH_CHANGED' });
}

function unable(message: string): RuntimeError {
  return new RuntimeError('NotFound', message, { token: 'REPLAY_OPERATOR_UNAVAILABLE' });
}
