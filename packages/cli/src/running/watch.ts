import type { ExecutionPlan } from '@hsdk/compile';
import { escapeControls } from '@hsdk/diagnostics';
import { exitCodeOf, type RunSession } from '@hsdk/runtime';
import { exitCodes } from '../failure/command-error.ts';
import { interceptUncaught } from '../failure/uncaught.ts';
import { printRecords, recordsAsJson } from '../terminal/diagnostics.ts';
import { logsJson, printJson, printLog, printResult, stdoutClosed } from '../terminal/streams.ts';
import { ActivityMeter } from './activity.ts';
import type { Display } from './display.ts';
import type { Instruments } from './instruments.ts';
import { plainLines } from './plain-lines.ts';
import { formatSummary } from './summary.ts';

/** How a run is shown. */
export interface WatchFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  /** Why the run does not count as a success, however it ends. */
  readonly incomplete?: string;
}

const RECORDS_INTERVAL_MS = 100;
const LINGER_MS = 2000;

// With stdout in a pipe, its reader may be writing to the same terminal.
const isLive = process.stdout.isTTY && process.stderr.isTTY && process.env.TERM !== 'dumb';
// Its libraries take 30 ms to load: too long for a pipe to wait in vain, or for a run to stand still.
const live = isLive ? await import('./live-table.ts') : undefined;

function formatElapsed(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const clock = new Date(seconds * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? clock : `${Math.floor(seconds / 3600)}:${clock}`;
}

/** Shows progress until the function that it gives is called. */
function showProgress(
  plan: ExecutionPlan,
  session: RunSession,
  elapsedMs: () => number,
): () => void {
  const display: Display = live && !logsJson() ? new live.LiveTable() : plainLines;
  const meter = new ActivityMeter(plan.graph());
  const timer = setInterval(() => {
    const title = `${escapeControls(plan.graph().name)} ${formatElapsed(elapsedMs())}`;
    display.show(title, meter.read(session.stats(), elapsedMs()));
  }, display.intervalMs);
  return () => {
    clearInterval(timer);
    display.close();
  };
}

/** Prints each of a run's records as it comes, until the function that it gives is called. */
function showRecords(plan: ExecutionPlan, session: RunSession): () => void {
  let printed = 0;
  const printNew = (): void => {
    const records = session.diagnostics().slice(printed);
    printed += records.length;
    printRecords(records, plan.graph());
  };
  const timer = setInterval(printNew, RECORDS_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    printNew();
  };
}

/** Ending the process could cut off what the pipeline is still writing, so it is only pointed out. */
function explainLingering(): void {
  const message = 'The run has ended, but its code keeps a timer, socket or the like open.';
  setTimeout(() => printLog(`${message} Close it in stop(), or press Ctrl-C.`), LINGER_MS).unref();
}

/** Shows a session that has just started until it ends, prints its summary, and gives the exit code. */
export async function watch(
  plan: ExecutionPlan,
  session: RunSession,
  flags: WatchFlags,
  instruments?: Instruments,
): Promise<number> {
  const startMs = performance.now();
  const elapsed = (): number => performance.now() - startMs;
  const endings = [
    ...(flags.quiet ? [] : [showProgress(plan, session, elapsed)]),
    showRecords(plan, session),
    interceptUncaught((error) => session.requestStop({ error: error ?? String(error) })),
  ];
  stdoutClosed.addEventListener('abort', () => session.requestStop({ drain: true }));
  const state = await session.wait();
  const elapsedMs = elapsed();
  for (const end of endings) end();

  const stats = session.stats();
  const diagnostics = recordsAsJson(session.diagnostics());
  const { incomplete } = flags;
  const ownCode = state === 'stopped' && stdoutClosed.aborted ? 0 : exitCodeOf(state);
  const exitCode = ownCode || (incomplete ? exitCodes.failed : 0);
  const timings = instruments?.timings();
  if (flags.json)
    printJson({ ok: exitCode === 0, state, incomplete, elapsedMs, ...stats, timings, diagnostics });
  else if (logsJson()) {
    const { lost, notNeeded } = stats;
    printLog(`${plan.graph().name} ended`, state === 'failed' ? 'error' : 'info', {
      state,
      elapsedMs,
      lost,
      notNeeded,
    });
  } else if (!flags.quiet)
    printResult(await formatSummary(plan.graph().name, state, elapsedMs, stats, timings));
  if (incomplete) printLog(`incomplete: ${escapeControls(incomplete)}`);
  await instruments?.close();
  explainLingering();
  return exitCode;
}
