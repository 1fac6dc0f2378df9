import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { loadGraph, type RunOptions, runAsync } from '@hsdk/runtime';
import { vi } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);

export const moduleOf = (name: string) => new URL(`./graphs/${name}.js`, import.meta.url);

/** Words that every thread can see. */
export const sharedWords = (count = 8) => new Int32Array(new SharedArrayBuffer(4 * count));

export const until = (condition: () => unknown) =>
  vi.waitUntil(condition, { timeout: 30_000, interval: 5 });

/** Starts a module of `graphs/`. `seen` is what its operators on this thread have noted. */
export async function start(name: string, args: object = {}, options: RunOptions = {}) {
  const graph = await loadGraph(moduleOf(name), args);
  const plan = compile(graph);
  return { plan, session: runAsync(plan, options), seen: Reflect.get(graph, 'seen') };
}

/** Runs it to its end. */
export async function finish(name: string, args: object = {}, options: RunOptions = {}) {
  const started = await start(name, args, options);
  const state = await started.session.wait();
  const records = started.session.diagnostics();
  const tokens = records.map(({ token }) => token);
  return { ...started, state, records, tokens, stats: started.session.stats() };
}

/** Runs a program in a process of its own. */
export function program(flags: string[], text: string) {
  const imports = `import { compile } from '@hsdk/compile';
    import { loadGraph, run, runAsync } from '@hsdk/runtime';`;
  const args = [...flags, '--input-type=module', '-e', imports + text];
  return promisify(execFile)(process.execPath, args, { cwd: new URL('.', import.meta.url) });
}
