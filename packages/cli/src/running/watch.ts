import type { ExecutionPlan } from '@hsdk/compile';
import { exitCodeOf, type RunSession } from '@hsdk/runtime';
import { printJson, printResult } from '../terminal/streams.ts';
import { formatSummary } from './summary.ts';

/** How a run is shown. */
export interface WatchFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
}

/** Shows a session that has just started until it ends, prints its summary, and gives the exit code. */
export async function watch(
  plan: ExecutionPlan,
  session: RunSession,
  flags: WatchFlags,
): Promise<number> {
  const startMs = performance.now();
  const state = await session.wait();
  const elapsedMs = performance.now() - startMs;
  const stats = session.stats();
  if (flags.json) printJson({ state, elapsedMs, ...stats, diagnostics: session.diagnostics() });
  else if (!flags.quiet) printResult(formatSummary(plan.graph().name, state, elapsedMs, stats));
  return exitCodeOf(state);
}
