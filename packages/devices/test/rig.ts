import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { setLogSink } from '@hsdk/diagnostics';
import { Graph, ms, RealtimeClock } from '@hsdk/graph';
import { collectSamples, fromEmitter } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { beforeEach, onTestFinished, vi } from 'vitest';

export const host = '127.0.0.1';
export const reconnect = { backoff: ms(5), maxBackoff: ms(20) };

/** What this test has logged. */
export const log = [];
beforeEach(() => {
  log.length = 0;
  const note = (...parts) => log.push(parts.filter((it) => typeof it === 'string').join(' '));
  const levels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal'];
  const sink = { ...Object.fromEntries(levels.map((it) => [it, note])), child: () => sink };
  setLogSink(sink);
});
export const logged = (text) => log.filter((line) => line.includes(text)).length;

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 5 });

export function folder() {
  const path = mkdtempSync(join(tmpdir(), 'hsdk-devices-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

/** A pty whose other end is socat's standard streams. It is absent until it is plugged in. */
export class FakeDevice {
  path = join(folder(), 'tty');
  heard = '';

  constructor() {
    onTestFinished(() => this.unplug());
  }

  async plug() {
    this.socat = spawn('socat', [`pty,raw,echo=0,link=${this.path}`, 'stdio']);
    this.socat.stdin.on('error', () => {});
    this.socat.stdout.on('data', (bytes) => {
      this.heard += bytes;
    });
    await until(() => existsSync(this.path));
    return this;
  }

  say(text) {
    this.socat.stdin.write(text);
  }

  async unplug() {
    const { socat } = this;
    this.socat = undefined;
    if (!socat) return;
    // The path goes first: once the pty is free, another program may be given its number.
    rmSync(this.path, { force: true });
    socat.kill('SIGKILL');
    await once(socat, 'exit');
  }
}

/** A socket on loopback, on a free port unless one is given. */
export async function peer(port = 0) {
  const socket = createSocket('udp4');
  const heard = [];
  socket.on('message', (bytes) => heard.push(String(bytes)));
  await once(socket.bind(port, host), 'listening');
  const close = () => socket[Symbol.asyncDispose]();
  onTestFinished(close);
  const send = (packet, to) => socket.send(packet, to, host);
  return { port: socket.address().port, heard, send, close };
}

export async function freePort() {
  const { port, close } = await peer();
  await close();
  return port;
}

/** Runs a source named `source` into an array, and a sink named `sink` from `send`. */
export async function start(type, { Source, Sink }, options = {}) {
  const graph = new Graph('test', { defaultClock: new RealtimeClock() });
  const samples = [];
  const commands = new EventEmitter();
  const Commands = fromEmitter(type, commands, 'value');
  const { out } = graph.op(Commands, 'commands');
  if (Sink) graph.addFlow(out, graph.op(Sink, 'sink').in);
  if (Source) {
    graph.addFlow(
      graph.op(Source, 'source').out,
      graph.op(collectSamples(type, samples), 'seen').in,
    );
  }
  const plan = compile(graph);
  const session = runAsync(plan, options);
  onTestFinished(async () => {
    session.requestStop();
    await session.wait();
  });
  const operators = () => session.stats().operators;
  await until(() => session.state !== 'running' || operators().commands.state === 'waiting');
  return {
    plan,
    session,
    samples,
    values: () => samples.map((it) => it.data),
    counts: (path) => operators()[path].counts,
    send: (value) => commands.emit('value', value),
  };
}
