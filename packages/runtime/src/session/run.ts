import type { ExecutionPlan } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { platform } from '#platform';
import type { RunOptions } from './partition/options.ts';
import type { FinalState, RunSession } from './run-session.ts';
import { Session } from './session.ts';

const exitCodes: Record<FinalState, number> = {
  completed: 0,
  requestedCompleted: 0,
  stopped: 130,
  failed: 1,
};

/** A worker sets `check`, to catch a graph module that starts a run whenever it is imported. */
export const runGuard: { check?: (plan: ExecutionPlan) => void } = {};

function checkPlan(plan: ExecutionPlan): ExecutionPlan {
  if (typeof plan?.requireNoErrors !== 'function') {
    throw new RuntimeError('InvalidArgument', 'a run needs a plan: pass it compile(graph)');
  }
  runGuard.check?.(plan);
  return plan.requireNoErrors();
}

/** Starts a run and gives its session at once. Throws `CompileError` for a rejected plan. */
export function runAsync(plan: ExecutionPlan, options: RunOptions = {}): RunSession {
  return new Session(checkPlan(plan), options, 'callerManaged');
}

/** The exit code of a run: 0 if it completed, 130 if it was stopped, and 1 if it failed. */
export function exitCodeOf(state: FinalState): number {
  return exitCodes[state];
}

/** Runs a plan to its end, handling Ctrl-C where there are signals, and gives an exit code. */
export async function run(plan: ExecutionPlan, options: RunOptions = {}): Promise<number> {
  const session = new Session(checkPlan(plan), options, platform.signals && 'managed');
  return exitCodeOf(await session.wait());
}
