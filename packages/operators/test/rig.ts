import { compile } from '@hsdk/compile';
import { formatDiagnostics, setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Graph, ms, RealtimeClock, SimulatedClock, t } from '@hsdk/graph';
import { collect, collectSamples, fromIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { expect } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);

export const clocks = [
  ['real time', new RealtimeClock()],
  ['simulated time', new SimulatedClock()],
];

export const Frame = t.tensor({ dtype: 'u8', shape: [{ max: 4 }] });
export const frame = (...bytes) => createTensor('u8', [bytes.length], Uint8Array.from(bytes));
export const bytesOf = (frames) => frames.map((it) => [...it.data]);

/** The plan of these classes in a row, named op0, op1 and so on. */
export function chain(clock, ...classes) {
  const graph = new Graph('test', { defaultClock: clock });
  const handles = classes.map((Class, index) => graph.op(Class, `op${index}`));
  for (let at = 1; at < handles.length; at++) graph.addFlow(handles[at - 1].out, handles[at].in);
  return compile(graph);
}

/** Waits for a run that must complete with nothing to report. */
export async function completes(session) {
  const state = await session.wait();
  expect(formatDiagnostics(session.diagnostics())).toBe('');
  expect(state).toBe('completed');
}

/** Waits for a run that must fail, and gives its report. */
export async function failure(session) {
  expect(await session.wait()).toBe('failed');
  return formatDiagnostics(session.diagnostics());
}

/** Starts these classes in a row, into an array. */
export function start(clock, type, ...classes) {
  const seen = [];
  return { seen, session: runAsync(chain(clock, ...classes, collect(type, seen))) };
}

/** What comes out of these classes in a row. */
export async function valuesOf(clock, type, ...classes) {
  const { seen, session } = start(clock, type, ...classes);
  await completes(session);
  return seen;
}

/** The capture times, in milliseconds, of what comes out of these classes in a row. */
export async function timesOf(clock, type, ...classes) {
  const seen = [];
  await completes(runAsync(chain(clock, ...classes, collectSamples(type, seen))));
  return seen.map((it) => it.captureTime / 1e6);
}

/** A source whose values are their own capture times, in milliseconds. */
export const stamps = (times, options = {}) =>
  fromIterable(t.f64, times, { captureTime: (time) => ms(time), ...options });
