import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setAutomaticDiagnosticLoggingEnabled, setLogSink } from '@hsdk/diagnostics';
import { afterAll, vi } from 'vitest';
import { start } from './writers.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'hsdk files ')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(root, 'case-'));

/** What the runs of this process have logged. */
export const logged: string[] = [];
setAutomaticDiagnosticLoggingEnabled(false);
const log = (_, message) => logged.push(message);
setLogSink({ trace: log, debug: log, info: log, warn: log, error: log, fatal: log });

export async function write(kind, path, args = {}) {
  return (await start(kind, [path].flat(), args)).ended;
}

export function untilEmitted(session, count) {
  const emitted = () => session.stats().outputs['frames.out'].emitted;
  return vi.waitUntil(() => emitted() >= count, { timeout: 30_000, interval: 5 });
}

/** Starts a run that would take minutes, and waits until it has emitted a few frames. */
export async function underWay(kind, path, args = {}) {
  const run = await start(kind, [path], { count: 1e5, ...args });
  await untilEmitted(run.session, 3);
  return run;
}

/** Runs in another process, by way of the programs in `prefix`. */
export function elsewhere(kind, path, args, { prefix = [], ...options } = {}) {
  const program = fileURLToPath(new URL('./program.js', import.meta.url));
  const [file, ...rest] = [...prefix, process.execPath, program, kind, path, JSON.stringify(args)];
  const child = spawn(file, rest, options);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  return {
    child,
    announced: () => vi.waitUntil(() => stderr.includes('under way'), 30_000),
    ended: once(child, 'close').then(([code]) => ({ code, stderr })),
  };
}
