import { platform } from '#platform';
import type { Course } from './course.ts';
import { manageSignals } from './signals.ts';

/** How long the queues may drain after a signal. */
const SIGNAL_DRAIN_MS = 2000;

/** Stops a run when the caller's signal aborts. */
export function stopOnAbort(course: Course, signal: AbortSignal): void {
  const stop = (): void => course.requestEnd('stopped');
  if (signal.aborted) stop();
  signal.addEventListener('abort', stop);
  course.teardown.defer(() => signal.removeEventListener('abort', stop));
}

/** Drains a run at the first SIGINT or SIGTERM, and stops it at the second. */
export function stopOnSignals(course: Course): void {
  const { records, teardown } = course;
  if (platform.signals === undefined) {
    records.report('RUNTIME_MANAGED_SIGNAL_DOMAIN_REQUIRED', {});
    return;
  }
  const unmanage = manageSignals(platform.signals, {
    received(signal) {
      const message = `The process received ${signal}, so the run drains and stops.`;
      records.report('RUNTIME_MANAGED_SIGNAL_RECEIVED', { message });
      course.requestDrain();
      teardown.after(SIGNAL_DRAIN_MS, () => course.requestEnd('stopped'));
    },
    escalated(signal) {
      const message = `The process received ${signal} during the stop, and does not wait for cleanup.`;
      records.report('RUNTIME_MANAGED_SIGNAL_ESCALATED', { message });
      course.requestEnd('stopped');
    },
  });
  teardown.defer(unmanage);
}
