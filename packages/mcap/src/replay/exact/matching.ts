import { type ExecutionPlan, type PlanGraph, type PlannedOperator, stagesOf } from '@hsdk/compile';
import { describeValue, RuntimeError, suggest } from '@hsdk/diagnostics';
import { hasInboxAndInputs, isSource } from '../../format/manifest.ts';
import type { Recording } from '../../reading/recording.ts';
import { tokens } from '../../tokens.ts';
import { wholeInboxes } from '../inboxes.ts';

/** A recorded operator, and the operator of the present plan that has its path. */
export interface Match {
  readonly recorded: number;
  readonly plan: PlannedOperator;
  /** For each recorded input, its place among the present ones, and the recorded output that fed it. */
  readonly inputs: readonly { readonly index: number; readonly from: number | null }[];
}

/** The operators that run in a replay, by recorded id and in topological order, and those that cannot. */
export interface Matching {
  readonly matches: ReadonlyMap<number, Match>;
  /** The operators that cannot run, since the file lacks what they took. */
  readonly leftOut: readonly string[];
  /** Those of them whose outputs then go unchecked: all but sinks, and what led to a recorded port. */
  readonly unchecked: readonly string[];
}

/**
 * Matches a recording's operators with a plan's, by path, but for the sinks that are left off. With
 * `only`, takes that operator and those that must run to make the inputs which the file does not hold.
 */
export function matchOperators(
  recording: Recording,
  plan: ExecutionPlan,
  only: string | undefined,
  leftOff: ReadonlySet<number>,
): Matching {
  const { operators } = recording.manifest;
  const graph = plan.graph();
  const today = new Map(graph.operators.map((it) => [it.path, it]));
  const isOn = (id: number): boolean => !leftOff.has(today.get(operators[id].path)?.id ?? -1);
  const inboxes = wholeInboxes(recording);
  checkReplicas(recording, graph);
  const runnable = new Set(
    [...operators.keys()].filter((id) => !operators[id].source || inboxes.has(id)),
  );
  // The operators of a loop need each other, so all are assumed runnable until one lacks something.
  for (let before = -1; before !== runnable.size; ) {
    before = runnable.size;
    for (const id of runnable)
      if (!needs(recording, id).every((it) => runnable.has(it))) runnable.delete(id);
  }
  const chosen =
    only === undefined ? runnable : neededFor(recording, lastPartOf(graph, only), runnable);
  const matches = [...chosen]
    .sort((a, b) => a - b)
    .map((id) => matchOf(recording, graph, id, today.get(operators[id].path)));
  const matching = new Map(
    matches.filter((it) => isOn(it.recorded)).map((it) => [it.recorded, it]),
  );
  if (only !== undefined) {
    if (matching.size < matches.length)
      throw unavailable(`${only} is a sink, and runs only with --sinks, or { sinks: true }`);
    return { matches: matching, leftOut: [], unchecked: [] };
  }
  const known = new Set(operators.map(({ path }) => path));
  const added = graph.operators.find(({ path }) => !known.has(path));
  if (added) throw mismatch(`${added.path} was not in the recorded run`);
  if (runnable.size === 0)
    throw unavailable(`${recording.path} holds no operator together with its inputs`);
  const leftOut = [...operators.keys()].filter(
    (id) => !runnable.has(id) && isOn(id) && operators[id].inputs.some(({ from }) => from !== null),
  );
  const replaced = replacedByPorts(recording);
  const emitting = new Set(recording.manifest.outputs.map(({ operator }) => operator));
  const unchecked = leftOut.filter((id) => emitting.has(id) && !replaced.has(id));
  const pathOf = (id: number): string => operators[id].path;
  return { matches: matching, leftOut: leftOut.map(pathOf), unchecked: unchecked.map(pathOf) };
}

/** A replicated stage is replayed through its last part, which needs all of the others. */
function lastPartOf(graph: PlanGraph, path: string): string {
  return stagesOf(graph).get(path)?.merge.path ?? path;
}

/** Which replica had which sample is part of the recording. */
function checkReplicas({ manifest }: Recording, graph: PlanGraph): void {
  const paths = new Set(manifest.operators.map(({ path }) => path));
  for (const [stage, { replicas, merge }] of stagesOf(graph)) {
    if (paths.has(stage)) throw mismatch(`${stage} was recorded without replicas`);
    if (!paths.has(merge.path)) continue;
    let recorded = 0;
    while (paths.has(`${stage}/${recorded}`)) recorded++;
    if (recorded === replicas.length) continue;
    throw mismatch(`${stage} was recorded with replicas: ${recorded}, and has ${replicas.length}`);
  }
}

/** The operators whose outputs an operator needs, and that are not in the file. */
function needs({ manifest, topics }: Recording, id: number): number[] {
  return manifest.operators[id].inputs.flatMap(({ from }) =>
    from === null || topics.has(from) ? [] : [manifest.outputs[from].operator],
  );
}

function neededFor(recording: Recording, only: string, runnable: ReadonlySet<number>): Set<number> {
  const { operators } = recording.manifest;
  const paths = operators.map(({ path }) => path);
  const id = paths.indexOf(only);
  if (id < 0) {
    throw unavailable(
      `the recorded run has no operator ${describeValue(only)}${suggest(String(only), paths)}`,
    );
  }
  if (operators[id].inputs.every(({ from }) => from === null))
    throw unavailable(`${only} is a source, whose samples are read from the file`);
  if (!runnable.has(id))
    throw unavailable(
      `the file lacks the inputs of ${only} and what they came from, or a value of its inbox`,
    );
  const chosen = new Set([id]);
  for (const member of chosen)
    for (const upstream of needs(recording, member)) chosen.add(upstream);
  return chosen;
}

/** The operators at and above the ports that were named for recording, which serve as its sources. */
function replacedByPorts(recording: Recording): Set<number> {
  const { operators, outputs } = recording.manifest;
  const owners = [...recording.topics.keys()].map((id) => outputs[id].operator);
  const replaced = new Set(owners.filter((id) => !operators[id].source));
  for (const id of replaced) for (const upstream of needs(recording, id)) replaced.add(upstream);
  return replaced;
}

function matchOf(
  { manifest }: Recording,
  graph: PlanGraph,
  recorded: number,
  plan: PlannedOperator | undefined,
): Match {
  const { path, inbox = false, inputs: before } = manifest.operators[recorded];
  if (plan === undefined) throw mismatch(`the pipeline has no operator ${path}`);
  if (inbox !== hasInboxAndInputs(graph, plan))
    throw mismatch(`${path} has ${inbox ? 'lost its' : 'gained an'} inbox`);
  if (!inbox && isSource(graph, plan)) throw mismatch(`${path} is now a source`);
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
  return new RuntimeError('Incompatible', message, { token: tokens.REPLAY_GRAPH_CHANGED });
}

function unavailable(message: string): RuntimeError {
  return new RuntimeError('NotFound', message, { token: tokens.REPLAY_OPERATOR_UNAVAILABLE });
}
