import {
  derivePlan,
  diffPlans,
  type ExecutionPlan,
  expandedPlan,
  foldDiagnostic,
  type PlanGraph,
} from '@hsdk/compile';
import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import { checkOptions } from '@hsdk/graph/add-on';
import { runSchedule } from '@hsdk/runtime';
import type { CompareOptions, PortComparison } from '../../compare/report.ts';
import { outcomeOf, uncomparedIn } from '../../compare/tally.ts';
import { Recording } from '../../reading/recording.ts';
import { tokens } from '../../tokens.ts';
import { hiddenUrlWarnings } from '../hidden-urls.ts';
import { withRecordedInbox } from '../inboxes.ts';
import { readerOf } from '../kept-files.ts';
import { type SinkOptions, sinksLeftOff } from '../sinks.ts';
import { type Matching, matchOperators } from './matching.ts';
import { RecordedSchedule } from './recorded-schedule.ts';
import type { ReplayReport } from './report.ts';
import { ReplayTallies } from './tallies.ts';

/** Options of {@link replay}. */
export interface ReplayOptions extends SinkOptions, CompareOptions {
  /** Runs to the end, and counts every difference in the report's `ports`. */
  readonly all?: boolean;
  /** Runs this operator alone, but for those that must make the inputs which the file does not hold. */
  readonly only?: string;
  /** Stops the replay when it aborts. */
  readonly signal?: AbortSignal;
}

/**
 * Repeats a recorded run without its sources, as fast as it can: every operator gets the samples,
 * times and emit results that it got then. Without `all`, it stops at the first output that differs.
 * Rejects with a `RuntimeError` if the file is no recording, or the plan is wired differently.
 */
export async function replay(
  file: string | URL,
  compiled: ExecutionPlan,
  options: ReplayOptions = {},
): Promise<ReplayReport> {
  checkOptions('replay()', options, ['only', 'signal', 'sinks', 'all', 'tolerance', 'ports']);
  const recording = new Recording(file);
  const plan = expandedPlan(compiled.requireNoErrors());
  const graph = plan.graph();
  const leftOff = sinksLeftOff(plan, options);
  const matching = matchOperators(recording, plan, options.only, leftOff);
  const tallies = new ReplayTallies(recording.manifest, options);
  const schedule = new RecordedSchedule(recording, plan, matching, tallies, options.all === true);
  const { reader } = schedule;
  const operators = plan
    .bindings()
    .operators.map((binding, id) =>
      plan.graph().operators[id].trigger.kind === 'onNotified'
        ? withRecordedInbox(binding, () => schedule.pushed)
        : binding,
    );
  operators.push(readerOf(recording.path, operators[0]));
  const fed = derivePlan(plan, plan.graph(), { ...plan.bindings(), operators });
  const records = await runSchedule(fed, schedule, options.signal).finally(() => reader.close());
  const { difference, activations, failure } = schedule;
  const ports = tallies.ports();
  const compared = ports.reduce((sum, port) => sum + port.compared, 0);
  const unchecked = [...uncheckedIn(recording, matching, compared), ...leftOutOf(ports, options)];
  let outcome: ReplayReport['outcome'] = outcomeOf(ports, unchecked);
  if (options.signal?.aborted) outcome = 'stopped';
  if (records.some(({ severity }) => severity === 'error')) outcome = 'failed';
  if (
    outcome === 'incomplete' &&
    activations === 0 &&
    matching.matches.size > 0 &&
    recording.damage
  ) {
    throw recording.unreadable('it is cut or damaged before its first whole activation');
  }
  const ranThrough = outcome !== 'failed' && outcome !== 'stopped' && (options.all || !difference);
  const partial = partialWarning(
    matching.leftOut,
    ranThrough ? reader.unplayed + schedule.skipped : 0,
  );
  return {
    outcome,
    operators: [
      ...new Set(
        schedule.operators.map((id) => graph.operators[id].part?.stage ?? graph.operators[id].path),
      ),
    ],
    activations,
    compared,
    ports,
    difference: outcome === 'stopped' ? undefined : difference,
    unchecked: ranThrough ? unchecked : [],
    planChanges: planChanges(recording.manifest.plan, compiled),
    recordedArgs: recording.manifest.args,
    diagnostics: [
      recording.damage,
      partial,
      ...[...hiddenUrlWarnings(plan, schedule.operators), ...reader.warnings.values()].map((it) =>
        foldDiagnostic(it, graph),
      ),
      failure,
      ...records,
    ].filter((it) => it !== undefined),
  };
}

/** Why a replay with no difference still does not show that the pipeline does what it did. */
function uncheckedIn(recording: Recording, { unchecked }: Matching, compared: number): string[] {
  return [
    recording.damage && 'The recording is cut or damaged, and only its start was replayed.',
    unchecked.length > 0 &&
      `Not replayed, since the file lacks their inputs or inbox values: ${unchecked.join(', ')}. Record those too, or check another operator with --only.`,
    compared === 0 && 'No sample was compared: no operator that ran emitted any that is data.',
  ].filter((it) => typeof it === 'string');
}

/** A plain replay checks a value that is not data by what is made of it, and the others are stricter. */
function leftOutOf(ports: readonly PortComparison[], options: ReplayOptions): string[] {
  if (!options.all && !options.tolerance && !options.ports) return [];
  const absent = (options.ports ?? []).filter((name) => !ports.some(({ port }) => port === name));
  const lines = absent.map((name) => `${name} was not compared, since its operator did not run.`);
  return [...lines, ...uncomparedIn(ports)];
}

function partialWarning(leftOut: readonly string[], unplayed: number): Diagnostic | undefined {
  const sentences = [
    leftOut.length > 0 && `The file holds no inputs for ${leftOut.join(', ')}.`,
    unplayed > 0 &&
      `The file lacks the end or the inputs of ${unplayed} of the activations that began.`,
  ];
  const message = sentences.filter(Boolean).join(' ');
  return message ? createDiagnostic(tokens.REPLAY_PARTIAL, { detail: { message } }) : undefined;
}

/** What the compiler sizes. Version 0.1.0, whose plans have no `pacing`, sized them otherwise. */
const sizes = ['depth', 'pool', 'ring', 'memoryBytes'];

/** A recording outlives the form of its plan, and must still replay when that cannot be read. */
function planChanges(recorded: string, plan: ExecutionPlan): string[] {
  try {
    const isSizedAlike = (JSON.parse(recorded) as PlanGraph).flows.every((it) => 'pacing' in it);
    return diffPlans(recorded, plan)
      .filter(({ field = '' }) => isSizedAlike || !sizes.includes(field))
      .map(({ text }) => text);
  } catch {
    return ['the recorded plan is in a form that this release cannot compare'];
  }
}
