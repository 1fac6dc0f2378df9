import { compile, type ExecutionPlan } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { checkNotInput } from '@hsdk/files';
import type { Graph } from '@hsdk/graph';
import type { ReplayReport } from '@hsdk/mcap';
import { runAsync } from '@hsdk/runtime';
import { loadAddOn } from '../add-ons.ts';
import { CommandError, exitCodes, usageError } from '../failure/command-error.ts';
import type { ReplayFlags } from '../flags.ts';
import { isSegments, requireFile } from '../pipeline/files.ts';
import { composePipeline, logProblems } from '../pipeline/load.ts';
import { devicesFor } from '../running/devices.ts';
import { recorders } from '../running/record.ts';
import { watch } from '../running/watch.ts';
import { printRecords, recordsAsJson } from '../terminal/diagnostics.ts';
import { printJson, printResult, reserveStdout } from '../terminal/streams.ts';
import { transportsFor } from '../topics/transports.ts';
import { passes } from './differences.ts';
import { formatReport } from './report.ts';

type Mcap = typeof import('@hsdk/mcap');

const exitCodeByOutcome: Record<ReplayReport['outcome'], number> = {
  identical: 0,
  withinTolerance: 0,
  different: exitCodes.failed,
  incomplete: exitCodes.failed,
  failed: exitCodes.failed,
  stopped: exitCodes.interrupted,
};

/** A changed pipeline may have lost a parameter that the recorded run set, or may refuse its value. */
function applySettings(
  graph: Graph,
  settings: Readonly<Record<string, unknown>>,
  { set }: ReplayFlags,
): void {
  for (const [path, value] of Object.entries(settings)) {
    if (set?.some(([given]) => given === path)) continue;
    try {
      graph.setParamsByPath({ [path]: value });
    } catch (error) {
      if (!(error instanceof RuntimeError)) throw error;
      if (error.token === 'GRAPH_PARAMETER_UNKNOWN') continue;
      throw new CommandError(`a value of the recorded run no longer fits: ${error.message}`, {
        remedy: `give another with --set ${path}=VALUE`,
      });
    }
  }
}

async function replayExactly(
  { replay }: Mcap,
  recording: string,
  plan: ExecutionPlan,
  flags: ReplayFlags,
): Promise<number> {
  const interrupt = new AbortController();
  const stop = (): void => interrupt.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const startMs = performance.now();
  const report = await replay(recording, plan, {
    only: flags.only,
    all: flags.all,
    tolerance: flags.tolerance,
    ports: flags.port,
    sinks: flags.sinks === true,
    signal: interrupt.signal,
  });
  const elapsedMs = performance.now() - startMs;
  process.off('SIGINT', stop).off('SIGTERM', stop);
  printRecords(report.diagnostics, plan.graph());
  const ok = passes(report.outcome);
  if (flags.json)
    printJson({ ok, ...report, elapsedMs, diagnostics: recordsAsJson(report.diagnostics) });
  else if (!ok || !flags.quiet) printResult(formatReport(report, elapsedMs, flags));
  return exitCodeByOutcome[report.outcome];
}

async function replayFresh(
  { openRecording, withRecordedSources }: Mcap,
  recording: string,
  plan: ExecutionPlan,
  flags: ReplayFlags,
): Promise<number> {
  const fed = withRecordedSources(recording, plan, { sinks: flags.sinks === true });
  const incomplete = openRecording(recording).isWhole()
    ? undefined
    : `${recording} is cut or damaged, and only its start was replayed`;
  const session = runAsync(fed, {
    signalPolicy: 'managed',
    observers: await recorders(flags),
    devices: await devicesFor(fed),
    transports: await transportsFor((fed.graph().endpoints ?? []).map(({ uri }) => uri)),
  });
  return watch(fed, session, { ...flags, incomplete });
}

/** Loads a pipeline with the parameters that a recorded run was given, and replays that run on it. */
export async function replayRecording(
  recording: string,
  file: string,
  flags: ReplayFlags,
): Promise<void> {
  if (flags.json) reserveStdout();
  if (!isSegments(recording)) requireFile(recording);
  if (!flags.fresh && (flags.record !== undefined || flags.recordPort))
    throw usageError('only a replay with --fresh can be recorded');
  if (flags.record !== undefined)
    checkNotInput(flags.record, [recording, file, ...(flags.config ?? [])]);
  const mcap = await loadAddOn<Mcap>('@hsdk/mcap', 'hsdk replay');
  const { settings } = mcap.openRecording(recording);
  const graph = await composePipeline(file, flags, (loaded) =>
    applySettings(loaded, settings, flags),
  );
  const plan = compile(graph, { profile: flags.profile });
  logProblems(plan);
  if (!plan.ok()) throw new CommandError(`${file} was rejected, and did not run`);
  process.exitCode = await (flags.fresh ? replayFresh : replayExactly)(
    mcap,
    recording,
    plan,
    flags,
  );
}
