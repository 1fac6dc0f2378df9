// A producer or consumer in a process of its own. It appends each number to a file before its
// activation ends, so that the file is true whenever the process is killed.
import { existsSync, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { runAsync } from '@hsdk/runtime';
import { consumer, numbered, producer } from './graphs.js';

const { role, uri, transports, count, file, gate, pauseEvery, group, hangs } = JSON.parse(
  process.argv[2],
);
const paced = (n, ctx) => (n % pauseEvery === 0 ? ctx.sleep(1e6) : undefined);
const log = file && openSync(file, 'a');
const word = new Uint32Array(1);

function make(out, n, ctx) {
  return n === count - 1 && gate ? emitLast(out, n) : emit(out, n, ctx);
}

/** The stream does not end until the test has made this file, so each fault is in mid-stream. */
async function emitLast(out, n) {
  while (!existsSync(gate)) await sleep(10);
  return out.emit(numbered(n));
}

function emit(out, n, ctx) {
  out.emit(numbered(n)).unwrap();
  return paced(n, ctx);
}

function take({ data }, ctx) {
  word[0] = data.n;
  writeSync(log, word);
  if (hangs) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  return paced(data.n, ctx);
}

const graph = role === 'producer' ? producer(uri, { count, make }) : consumer(uri, { take, group });
const session = runAsync(compile(graph), { transports });
const state = await session.wait();
const tokens = session.diagnostics().map(({ token }) => token);
console.log(JSON.stringify({ state, tokens, topic: session.stats().operators.topic.topic }));
