import type {
  ExecutionPlan,
  OperatorBinding,
  PlanGraph,
  PlannedClock,
  PlannedOperator,
  PlannedOutput,
} from '@hsdk/compile';
import { logDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import { type OperatorClass, SimulatedClock } from '@hsdk/graph';
import { buildOperator, operatorSignature } from '@hsdk/graph/backend';
import { isSource } from '../format/manifest.ts';
import { Recording } from './recording.ts';
import { specimenOf } from './specimen.ts';
import { StandIn } from './stand-in.ts';
import { survey } from './survey.ts';

const ON_TIMER = {
  trigger: { kind: 'onTimer' },
  params: [],
  predicate: null,
  completeAfter: null,
  maxStartDelay: null,
  restart: null,
} as const;

/**
 * Gives a plan whose sources emit what a recording holds, each sample at the moment that it came, on
 * simulated time. The rest of the graph may have changed, and selects afresh. Run it like any plan.
 */
export function withRecordedSources(file: string | URL, plan: ExecutionPlan): ExecutionPlan {
  const recording = new Recording(file);
  const graph = plan.requireNoErrors().graph();
  const { epochs, firstTimes } = survey(recording, { roles: new Map(), leftOut: [] });
  if (recording.damage) logDiagnostics([recording.damage]);
  const { operators: before, outputs } = recording.manifest;
  const operatorIds = new Map(before.map(({ path }, id) => [path, id]));
  const outputIds = new Map(outputs.map(({ path }, id) => [path, id]));
  const recordedId = ({ path }: PlannedOperator): number => operatorIds.get(path) ?? -1;
  const sourceTimes = firstTimes.filter((time, id) => before[id].source && !Number.isNaN(time));
  const startTime = sourceTimes.length === 0 ? 0 : Math.min(...sourceTimes);
  const operators = graph.operators.map((it) => {
    const first = firstTimes[recordedId(it)];
    return tickingFrom(it, Number.isFinite(first) ? first : startTime);
  });
  const bindings: OperatorBinding[] = [...plan.bindings().operators];
  for (const source of graph.operators.filter((it) => isSource(graph, it))) {
    const recorded = source.outputs.map((id) => topicFor(recording, graph.outputs[id], outputIds));
    const args = [specimenOf(plan, source.id), recording, recorded];
    const blueprint = { Class: StandIn as OperatorClass, args, params: new Map() };
    const signature = operatorSignature(buildOperator(blueprint, source.path), undefined);
    operators[source.id] = { ...source, ...ON_TIMER };
    bindings[source.id] = { ...bindings[source.id], blueprint, signature };
  }
  const clocks = graph.clocks.map(
    (clock) =>
      new SimulatedClock({ epochNs: epochOf(clock, graph, (it) => epochs[recordedId(it)]) }),
  );
  const freshGraph = { ...graph, operators };
  const freshBindings = { ...plan.bindings(), operators: bindings, clocks };
  const fresh: ExecutionPlan = {
    ok: () => true,
    diagnostics: () => plan.diagnostics(),
    requireNoErrors: () => fresh,
    graph: () => freshGraph,
    json: () => plan.json(),
    digest: () => plan.digest(),
    bindings: () => freshBindings,
  };
  return fresh;
}

/** The epoch that an operator on a clock had, or on one that shares its epoch; else the declared one. */
function epochOf(
  clock: PlannedClock,
  { clocks, operators }: PlanGraph,
  recorded: (operator: PlannedOperator) => bigint | undefined,
): bigint | undefined {
  const isKin = (other: PlannedClock | undefined): boolean =>
    other === clock || (clock.kind === 'realtime' && other?.kind === 'realtime');
  const found = operators.filter((it) => isKin(clocks[it.clock ?? -1])).map(recorded);
  return found.find(Boolean) ?? (clock.epochNs === null ? undefined : BigInt(clock.epochNs));
}

/** A live clock runs during startup, and simulated time must not fill that with ticks. */
function tickingFrom(operator: PlannedOperator, startAt: number): PlannedOperator {
  const { trigger } = operator;
  if (trigger.kind !== 'onClock' || trigger.startAt !== null) return operator;
  return { ...operator, trigger: { ...trigger, startAt } };
}

/** The id in the file of a source's output; -1 if it feeds nothing. */
function topicFor(
  { manifest, topics, path: file }: Recording,
  { path, payload, flows }: PlannedOutput,
  outputIds: ReadonlyMap<string, number>,
): number {
  if (flows.length === 0) return -1;
  const id = outputIds.get(path) ?? -1;
  const identity = topics.get(id)?.type.identity;
  if (identity === payload.identity) return id;
  const held = [...topics.keys()].map((it) => manifest.outputs[it].path).join(', ') || 'none';
  const message = identity
    ? `${path} carries ${payload.identity}, but was recorded as ${identity}`
    : `${file} has no samples of ${path}; the ports that it has are: ${held}`;
  throw new RuntimeError('NotFound', message, { token: 'REPLAY_SOURCE_MISSING' });
}
