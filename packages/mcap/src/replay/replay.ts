import { diffPlans, type ExecutionPlan, type PlanGraph } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic } from '@hsdk/diagnostics';
import { checkOptions } from '@hsdk/graph/backend';
import { runSchedule } from '@hsdk/runtime';
import { castOf } from './cast.ts';
import { hiddenUrlWarnings } from './hidden-urls.ts';
import { RecordedSchedule } from './recorded-schedule.ts';
import { Recording } from './recording.ts';
import type { ReplayReport } from './report.ts';

/** Options of {@link replay}. */
export interface ReplayOptions {
  /** Runs this operator alone, but for those that must make the inputs which the file does not hold. */
  readonly only?: string;
  /** Stops the replay when it aborts. */
  readonly signal?: AbortSignal;
}

/**
 * Repeats a recorded run without its sources, as fast as it can: every operator gets the samples,
 * times and emit results that it got then. It stops at the first output that differs. Rejects with a
 * `RuntimeError` if the file is no recording, or the plan is wired differently.
 */
export async function replay(
  file: string | URL,
  plan: ExecutionPlan,
  options: ReplayOptions = {},
): Promise<ReplayReport> {
  checkOptions('replay()', options, ['only', 'signal']);
  const recording = new Recording(file);
  const cast = castOf(recording, plan.requireNoErrors(), options.only);
  const schedule = new RecordedSchedule(recording, plan, cast);
  const { script } = schedule;
  const records = await runSchedule(plan, schedule, options.signal).finally(() => script.close());
  const { difference, activations, compared, failure } = schedule;
  let outcome: ReplayReport['outcome'] = difference ? 'different' : 'identical';
  if (options.signal?.aborted) outcome = 'stopped';
  if (records.some(({ severity }) => severity === 'error')) outcome = 'failed';
  // With nothing compared, 'identical' would pass a test that was never made.
  if (outcome === 'identical' && activations === 0 && recording.damage) {
    throw recording.unreadable('it is cut or damaged before its first whole activation');
  }
  const partial = partialWarning(cast.leftOut, outcome === 'identical' ? script.unplayed : 0);
  return {
    outcome,
    operators: schedule.operators.map((id) => plan.graph().operators[id].path),
    activations,
    compared,
    difference: outcome === 'stopped' ? undefined : difference,
    planChanges: planChanges(recording.manifest.plan, plan),
    recordedArgs: recording.manifest.args,
    diagnostics: [
      recording.damage,
      partial,
      ...hiddenUrlWarnings(plan, schedule.operators),
      ...script.warnings,
      failure,
      ...records,
    ].filter((it) => it !== undefined),
  };
}

function partialWarning(leftOut: readonly string[], unplayed: number): Diagnostic | undefined {
  const sentences = [
    leftOut.length > 0 && `The file holds no inputs for ${leftOut.join(', ')}.`,
    unplayed > 0 &&
      `The file lacks the end or the inputs of ${unplayed} of the activations that began.`,
  ];
  const message = sentences.filter(Boolean).join(' ');
  return message ? createDiagnostic('REPLAY_PARTIAL', { detail: { message } }) : undefined;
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
