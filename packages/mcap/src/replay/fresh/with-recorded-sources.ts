import {
  adaptOperator,
  buildPlannedOperator,
  derivePlan,
  type ExecutionPlan,
  expandedPlan,
  foldStages,
  type OperatorBinding,
  type PlanGraph,
  type PlannedClock,
  type PlannedOperator,
  type PlannedOutput,
  replaceOperator,
} from '@hsdk/compile';
import { createDiagnostic, logDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import { SimulatedClock } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { hasInboxAndInputs, isSource } from '../../format/manifest.ts';
import { Recording } from '../../reading/recording.ts';
import { tokens } from '../../tokens.ts';
import { scanRecording } from '../exact/scan.ts';
import { wholeInboxes, withInboxPlayer } from '../inboxes.ts';
import { endingCutShort } from '../kept-files.ts';
import { warningOf } from '../param-change.ts';
import { type SinkOptions, sinksLeftOff, switchedOff } from '../sinks.ts';
import { withRecordedDurations } from './recorded-durations.ts';
import { RecordedSource } from './recorded-source.ts';
import { followingTimeline, wakesItself } from './timed-operator.ts';
import { type TimedChange, timelineOf } from './timeline.ts';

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
 * simulated time. The rest of the graph may have changed, and selects afresh. Its parameters change
 * when they did, and it ends when the recording does. Run it like any plan.
 */
export function withRecordedSources(
  file: string | URL,
  compiled: ExecutionPlan,
  options: SinkOptions = {},
): ExecutionPlan {
  checkOptions('withRecordedSources()', options, ['sinks']);
  const recording = new Recording(file);
  const plan = expandedPlan(compiled.requireNoErrors());
  const graph = plan.graph();
  const { epochs, firstTimes, lacksStart, gaps } = scanRecording(recording, new Map());
  if (recording.damage) logDiagnostics([recording.damage]);
  if (gaps > 0) {
    const message = `${recording.path} lacks samples that could not be written. Gaps: ${gaps}.`;
    logDiagnostics([createDiagnostic(tokens.RECORDING_HAS_GAPS, { detail: { message } })]);
  }
  const { operators: before, outputs } = recording.manifest;
  const operatorIds = new Map(before.map(({ path }, id) => [path, id]));
  const outputIds = new Map(outputs.map(({ path }, id) => [path, id]));
  // An operator and a stage's first replica stand for each other, so the count of replicas may change.
  const recordedId = ({ path, part }: PlannedOperator): number => {
    const name = part?.role === 'replica' ? part.stage : path;
    return operatorIds.get(path) ?? operatorIds.get(name) ?? operatorIds.get(`${name}/0`) ?? -1;
  };
  const sourceTimes = firstTimes.filter((time, id) => before[id].source && !Number.isNaN(time));
  const startTime = sourceTimes.length === 0 ? 0 : Math.min(...sourceTimes);
  const operators = graph.operators.map((it) => {
    const first = firstTimes[recordedId(it)];
    return tickingFrom(it, Number.isFinite(first) ? first : startTime);
  });
  // The hours before a flight recording must not be filled with wakes.
  const firstTicks = graph.operators
    .filter(({ trigger }) => trigger.kind === 'onClock')
    .map((it) => firstTimes[recordedId(it)])
    .filter(Number.isFinite);
  const start = lacksStart ? { startTime: Math.min(startTime, ...firstTicks) } : {};
  const timeline = timelineOf(recording);
  const leftOff = sinksLeftOff(plan, options);
  const inboxes = wholeInboxes(recording);
  const bindings = [...plan.bindings().operators];
  for (const operator of graph.operators) {
    const { id, path, trigger } = operator;
    const subject = recordedId(operator);
    const hasInbox = hasInboxAndInputs(graph, operator);
    const openUntil = isSensor(operator) ? timeline.runningTime : Number.NEGATIVE_INFINITY;
    if (leftOff.has(id) && (hasInbox || !isSource(graph, operator))) {
      bindings[id] = adaptOperator(bindings[id], (built) => switchedOff(built, operator));
    } else if (hasInbox ? inboxes.has(subject) : !isSource(graph, operator)) {
      const changes = changesOf(graph, operator, timeline.changes[subject] ?? []);
      const endTime = wakesItself(graph, operator) ? timeline.endTime : undefined;
      bindings[id] = onTimeline(bindings[id], operator, changes, endTime);
      if (timeline.cutShort) bindings[id] = adaptOperator(bindings[id], endingCutShort);
      if (trigger.kind === 'onReady')
        bindings[id] = adaptOperator(bindings[id], (built) =>
          withRecordedDurations(built, recording, subject),
        );
      if (trigger.kind !== 'onNotified') continue;
      const player = {
        id: operators.length,
        path: `${path}.${trigger.inbox}`,
        inputs: [],
        outputs: [],
      };
      operators.push({ ...operator, ...ON_TIMER, ...player });
      const source = { recording, subject, openUntil };
      [bindings[id], bindings[player.id]] = withInboxPlayer(bindings[id], operator, source);
    } else {
      if (hasInbox) warnOfReplaced(graph, operator);
      const recorded = operator.outputs.map((it) =>
        topicFor(recording, graph.outputs[it], outputIds),
      );
      bindings[id] = replaceOperator(bindings[id], path, RecordedSource, [
        buildPlannedOperator(plan, id),
        recording,
        recorded,
        openUntil,
      ]);
      operators[id] = { ...operator, ...ON_TIMER };
    }
  }
  const clocks = graph.clocks.map(
    (clock) =>
      new SimulatedClock({ epochNs: epochOf(clock, graph, (it) => epochs[recordedId(it)]) }),
  );
  const endpoints = graph.endpoints?.filter(
    ({ direction, operator }) => direction === 'export' && !leftOff.has(operator),
  );
  // The flows keep their pacing, so a join treats a recorded sensor as it did the live one.
  const fed = derivePlan(
    plan,
    { ...graph, operators, endpoints },
    { ...plan.bindings(), operators: bindings, clocks, ...start },
  );
  if (plan === compiled) return fed;
  const shown = foldStages(fed.graph()).graph;
  return derivePlan(compiled, shown, { ...compiled.bindings(), clocks, expanded: fed });
}

function warnOfReplaced(graph: PlanGraph, { id, path }: PlannedOperator): void {
  const message = `${path} is not run, since the file lacks the values of its inbox; its recorded samples take its place.`;
  const init = { source: { operator: id }, detail: { message } };
  logDiagnostics([createDiagnostic(tokens.REPLAY_PARTIAL, init)], graph);
}

/** Whether a source that fell silent may well have been running still. */
function isSensor({ trigger, completeAfter }: PlannedOperator): boolean {
  return completeAfter === null && (trigger.kind === 'onClock' || trigger.kind === 'onNotified');
}

/** The changes that can be made to the operator as it now is. Warns of those whose values are not in the file. */
function changesOf(
  graph: PlanGraph,
  operator: PlannedOperator,
  all: readonly TimedChange[],
): TimedChange[] {
  const { path, params, trigger } = operator;
  for (const { name, mutable } of params) {
    const own = all.filter((change) => change.name === name);
    logDiagnostics(own.flatMap((change) => warningOf(operator, change) ?? []).slice(0, 1), graph);
    // Its start() would ask for wakes again, beside those that it has.
    if (own.length > 0 && mutable === 'restart' && trigger.kind === 'onTimer') {
      const message = `a change of ${path}.${name} restarted it, which a fresh replay cannot do under onTimer; replay it exactly, or make the parameter mutable: 'runtime'`;
      throw new RuntimeError('NotSupported', message);
    }
  }
  return all.filter(({ isWithheld }) => !isWithheld);
}

function onTimeline(
  binding: OperatorBinding,
  operator: PlannedOperator,
  changes: readonly TimedChange[],
  endTime: number | undefined,
): OperatorBinding {
  if (changes.length === 0 && endTime === undefined) return binding;
  return adaptOperator(binding, (built) => followingTimeline(built, operator, changes, endTime));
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

/** The id in the file of a source's output; -1 if the file lacks one that feeds nothing. */
function topicFor(
  { manifest, topics, path: file }: Recording,
  { path, payload, flows }: PlannedOutput,
  outputIds: ReadonlyMap<string, number>,
): number {
  const id = outputIds.get(path) ?? -1;
  const identity = topics.get(id)?.type.identity;
  if (identity === payload.identity) return id;
  if (flows.length === 0) return -1;
  const held = [...topics.keys()].map((it) => manifest.outputs[it].path).join(', ') || 'none';
  const message = identity
    ? `${path} carries ${payload.identity}, but was recorded as ${identity}`
    : `${file} has no samples of ${path}; the ports that it has are: ${held}`;
  throw new RuntimeError('NotFound', message, { token: tokens.REPLAY_SOURCE_MISSING });
}
