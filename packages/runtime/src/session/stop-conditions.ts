// What ends a run from outside: an AbortSignal, SIGINT or SIGTERM, and the `duration` option.
import type { PlanGraph } from '@hsdk/compile';
import type { ClockSource } from '@hsdk/graph';
import { platform } from '#platform';
import type { StopSignal } from '../time/platform/platform.ts';
import { type Operators, Partition } from './partition/partition.ts';
import type { RunLifecycle } from './run-lifecycle.ts';

/** How long the queues may drain after a signal. */
const SIGNAL_DRAIN_MS = 2000;
/** Under `npm start` one Ctrl-C arrives twice, from the terminal and from npm, within this time. */
const DUPLICATE_SIGNAL_MS = 50;

/** The runs that handle signals, and whether each has had one. They share one pair of handlers. */
const signalRuns = new Map<RunLifecycle, boolean>();
let removeHandlers: (() => void) | undefined;
let firstSignalAtMs = 0;

/** Stops a run when the caller's signal aborts. */
export function stopOnAbort(run: RunLifecycle, signal: AbortSignal): void {
  const stop = (): void => run.requestEnd('stopped');
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  run.cleanups.add(() => signal.removeEventListener('abort', stop));
}

/** Drains a run at the first SIGINT or SIGTERM, and stops it at the second. */
export function stopOnSignals(run: RunLifecycle): void {
  if (platform.signals === undefined) {
    run.log.report('RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED', {});
    return;
  }
  signalRuns.set(run, false);
  removeHandlers ??= platform.signals.listen(onSignal);
  run.cleanups.add(() => {
    signalRuns.delete(run);
    if (signalRuns.size === 0) stopListening();
  });
}

function onSignal(signal: StopSignal): void {
  const runs = [...signalRuns.keys()];
  if (!runs.some((run) => signalRuns.get(run))) {
    for (const run of runs) {
      signalRuns.set(run, true);
      const message = `The process received ${signal}, so the run drains and stops.`;
      run.log.report('RUNTIME_MANAGED_SIGNAL_RECEIVED', { message });
      run.requestDrain();
      run.limitDrain(SIGNAL_DRAIN_MS);
    }
    firstSignalAtMs = performance.now();
  } else if (performance.now() - firstSignalAtMs >= DUPLICATE_SIGNAL_MS) {
    for (const run of runs) {
      signalRuns.set(run, true);
      const message = `The process received ${signal} during the stop, and does not wait for cleanup.`;
      run.log.report('RUNTIME_MANAGED_SIGNAL_ESCALATED', { message });
      run.requestEnd('stopped');
    }
    stopListening();
    platform.signals?.raise(signal);
  }
}

function stopListening(): void {
  removeHandlers?.();
  removeHandlers = undefined;
}

/** Completes a run after `duration` on its default clock, or in wall time if it has no clock. */
export function completeAfter(
  run: RunLifecycle,
  duration: number,
  operators: Operators,
  graph: PlanGraph,
  sources: readonly ClockSource[],
): void {
  const complete = (): void => run.requestDrain('requestedCompleted');
  const defaultClock = graph.clocks.find(({ name }) => name === 'default');
  const id = defaultClock?.id ?? graph.operators[0]?.clock ?? -1;
  const source = sources[id];
  const isStepped = source?.kind === 'simulated' || source?.kind === 'manual';
  if (isStepped && operators instanceof Partition) {
    // A tick at the very end is left out, so that a second at 100 Hz is 100 ticks.
    operators.afterStart(id, duration, complete);
    return;
  }
  const speed = source?.kind === 'playback' ? source.speed : 1;
  void run.started.opened.then(() => run.after(duration / 1e6 / speed, complete));
}
