import type { PlannedOperator } from '@hsdk/compile';

/**
 * An operator's track in the Trace Event Format. Slices on a track must not overlap, and those of
 * two async operators on one thread do, so a thread is a "process" and an operator a "thread".
 */
export function trackOf({ id, partition }: PlannedOperator): { pid: number; tid: number } {
  // Perfetto takes a thread whose id is its process's for the main thread.
  return { pid: partition + 1, tid: id + 1000 };
}

/** The fields that put an event on an operator's track, as JSON text. */
export function trackText(operator: PlannedOperator): string {
  return JSON.stringify(trackOf(operator)).slice(1, -1);
}

/** Whole nanoseconds as microseconds. V8 prints an integer several times as fast as a fraction. */
export function microseconds(ns: number): string {
  const whole = Math.floor(ns / 1000);
  return `${whole}.${String(1000 + ns - whole * 1000).slice(1)}`;
}
