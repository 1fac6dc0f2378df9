import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { runAsync } from '@hsdk/runtime';
import { vi } from 'vitest';

setAutomaticDiagnosticLoggingEnabled(false);

export const range = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
export const until = (holds) => vi.waitUntil(holds, { timeout: 40_000, interval: 5 });
export const tokensOf = (session) => session.diagnostics().map(({ token }) => token);
export const topicOf = (session) => session.stats().operators.topic.topic;
/** On a loaded machine, any peer may be five seconds late. */
export const faultsOf = (session) => tokensOf(session).filter((it) => it !== 'TOPIC_PEER_ABSENT');

/** A subscriber's values, up to the end of its stream. */
export async function read(subscriber) {
  const seen = [];
  for await (const { data } of subscriber) seen.push(data);
  return seen;
}

/** Sends values, and ends the stream. */
export async function write(publisher, values) {
  for (const value of values) await publisher.send(value);
  await publisher.end();
}

/** Runs a graph in this process, until the test ends. */
export function start({ onTestFinished }, graph, { transports, strict }) {
  const session = runAsync(compile(graph), { transports, strict });
  onTestFinished(() => session[Symbol.asyncDispose]());
  return session;
}

/** Runs `peer.js` or another `file` in a process, after a `wrapper` command if any, until the test ends. */
export function launch(
  { onTestFinished },
  { transports },
  options,
  { file = 'peer.js', wrapper = [] } = {},
) {
  const program = fileURLToPath(new URL(`./${file}`, import.meta.url));
  const [command, ...args] = [...wrapper, process.execPath, program];
  const child = spawn(command, [...args, JSON.stringify({ transports, ...options })], {
    env: { ...process.env, HSDK_AUTOMATIC_DIAGNOSTIC_LOGGING: 'OFF' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  let printed = '';
  child.stdout.on('data', (text) => {
    printed += text;
  });
  const kill = async () => void (child.kill('SIGKILL') && (await closed));
  onTestFinished(kill);
  return {
    kill,
    isRunning: () => child.exitCode === null,
    report: () => closed.then(() => JSON.parse(printed)),
  };
}

/** The file in which consumers note their numbers. */
export function ledger({ onTestFinished }) {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-ledger-'));
  const file = join(folder, 'numbers');
  writeFileSync(file, '');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const size = () => statSync(file).size / 4;
  return {
    file,
    size,
    gate: `${file}.gate`,
    openGate: () => writeFileSync(`${file}.gate`, ''),
    reaches: (count) => until(() => size() >= count),
    numbers: () => Array.from(new Uint32Array(new Uint8Array(readFileSync(file)).buffer)),
  };
}

/** The numbers as runs of consecutive ones, each `[first, last]`. */
export function runsOf(numbers) {
  const runs = [];
  for (const n of numbers) {
    if (runs.at(-1)?.[1] === n - 1) runs.at(-1)[1] = n;
    else runs.push([n, n]);
  }
  return runs;
}
