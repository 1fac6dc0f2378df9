import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled, setLogSink } from '@hsdk/diagnostics';
import { Contract, Graph, Input, ms, Operator, Output, onClock, SimulatedClock } from '@hsdk/graph';
import { recorder } from '@hsdk/mcap';
import { runAsync } from '@hsdk/runtime';
import { afterAll, beforeEach } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'hsdk-recording-'));
let files = 0;
afterAll(() => rmSync(folder, { recursive: true }));

/** What has been logged during the present test. */
export const logged: string[] = [];
beforeEach(() => {
  const log = (...args) => void logged.push(args.map(String).join(' '));
  logged.length = 0;
  setAutomaticDiagnosticLoggingEnabled(false);
  setLogSink({ trace: log, debug: log, info: log, warn: log, error: log, fatal: log });
});

export const newFile = () => join(folder, `${files++}.mcap`);

export const EPOCH_NS = 1_700_000_000_123_456_789n;

export const newGraph = () =>
  new Graph('g', { defaultClock: new SimulatedClock({ epochNs: EPOCH_NS }) });

/** Emits `values`, one a millisecond. */
export function source(graph, name, type, values) {
  class Source extends Operator {
    out = new Output(type);
    next = 0;
    contract() {
      return new Contract().trigger(onClock({ period: ms(1) })).completeAfter(values.length);
    }
    compute() {
      return this.out.emit(values[this.next++]);
    }
  }
  return graph.op(Source, name);
}

/** Calls `compute(value, out, ctx)` for each sample of `from`. */
export function stage(graph, name, from, [In, Out], compute) {
  class Stage extends Operator {
    in = new Input(In);
    out = new Output(Out);
    compute(ctx) {
      return compute(this.in.receiveData().unwrap(), this.out, ctx);
    }
  }
  const handle = graph.op(Stage, name);
  graph.addFlow(from.out, handle.in);
  return handle;
}

export async function record(graph, { file = newFile(), during = undefined, ...options } = {}) {
  const session = runAsync(compile(graph), { observers: [recorder(file, options)] });
  await during?.(session);
  const state = await session.wait();
  return { file, state, session, tokens: session.diagnostics().map(({ token }) => token) };
}
