import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { collectSamples } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { imageType, probeVideo, VideoFile } from '@hsdk/video';
import { afterAll } from 'vitest';
import { needsProgram } from '../../../tools/checks/needs.ts';

setAutomaticDiagnosticLoggingEnabled(false);

export const missing = needsProgram('ffmpeg').missing || needsProgram('ps').missing;

const folder = mkdtempSync(join(tmpdir(), 'hsdk-video-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A path in this test file's own folder. */
export const scratch = (name) => resolve(folder, name);

/** Runs ffmpeg on words and arrays of whole arguments, and gives what it wrote to stdout. */
export function ffmpeg(...parts) {
  const args = parts.flatMap((part) => (typeof part === 'string' ? part.split(' ') : part));
  return execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { maxBuffer: 1 << 28 });
}

/** Encodes a moving test pattern of 10 frames a second. */
export function clip(name, { size = '64x48', seconds = 1, options = [] } = {}) {
  ffmpeg(`-f lavfi -i testsrc2=s=${size}:r=10:d=${seconds}`, options, [scratch(name)]);
  return scratch(name);
}

/** Starts a graph that `compose` fills. */
export function start(compose, defaultClock = new SimulatedClock()) {
  const graph = new Graph('test', { defaultClock });
  compose(graph);
  return runAsync(compile(graph));
}

/** Waits for a session, and gives its state and the messages of its errors. */
export async function outcome(session) {
  const state = await session.wait();
  const errors = session.diagnostics().flatMap((record) => record.detail?.error?.message ?? []);
  return { state, errors, error: errors[0] };
}

/** Reads a file to its end. */
export async function decode(path, options = {}, clock = undefined) {
  const spec = options.width ? options : { ...(await probeVideo(path)), ...options };
  const samples = [];
  const session = start((graph) => {
    const sink = graph.op(collectSamples(imageType(spec), samples), 'sink');
    graph.addFlow(graph.op(VideoFile, 'file', { ...spec, path }).out, sink.in);
  }, clock);
  return {
    ...(await outcome(session)),
    frames: samples.map(({ data }) => data),
    timesMs: samples.map(({ captureTime }) => captureTime / 1e6),
  };
}

/** The ids of the ffmpeg and ffprobe processes that this one started and that still exist. */
export function children() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,comm='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, parent, name]) => Number(parent) === process.pid && /ff(mpeg|probe)/.test(name))
    .map(([pid]) => Number(pid));
}
