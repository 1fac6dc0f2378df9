import { platform } from '#platform';
import type { RunLifecycle } from './run-lifecycle.ts';
import { manageSignals } from './signals.ts';

/** How long the queues may drain after a signal. */
const SIGNAL_DRAIN_MS = 2000;

/** Stops a run when the caller's signal aborts. */
export function stopOnAbort(lifecycle: RunLifecycle, signal: AbortSignal): void {
  const stop = (): void => lifecycle.requestEnd('stopped');
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  lifecycle.teardown.defer(() => signal.removeEventListener('abort', stop));
}

/** Drains a run at the first SIGINT or SIGTERM, and stops it at the second. */
export function stopOnSignals(lifecycle: RunLifecycle): void {
  const { records, teardown } = lifecycle;
  if (platform.signals === undefined) {
    records.report('RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED', {});
    return;
  }
  const unmanage = manageSignals(platform.signals, {
    received(signal) {
      const message = `The process received ${signal}, so the run drains and stops.`;
      records.report('RUNTIME_MANAGED_SIGNAL_RECEIVED', { message });
      lifecycle.requestDrain();
      teardown.after(SIGNAL_DRAIN_MS, () => lifecycle.requestEnd('stopped'));
    },
    escalated(signal) {
      const message = `The process received ${signal} during the stop, and does not wait for cleanup.`;
      records.report('RUNTIME_MANAGED_SIGNAL_ESCALATED', { message });
      lifecycle.requestEnd('stopped');
    },
  });
  teardown.defer(unmanage);
}
