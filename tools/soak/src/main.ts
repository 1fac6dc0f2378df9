// npm run soak -- MINUTES. Exits with 1 if a frame is lost, or memory or latency drifts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '@hsdk/compile';
import { seconds } from '@hsdk/graph';
import { ipc } from '@hsdk/ipc';
import { openRecording, recorder } from '@hsdk/mcap';
import { loadGraph, runAsync } from '@hsdk/runtime';
import { drifts, median, type Reading } from './drift.ts';
import type { SoakArgs } from './graph.ts';

const READINGS = 40;

const minutes = Number(process.argv[2] ?? 20);
if (!(minutes > 0)) throw new Error('give the length of the run in minutes, such as 20');
const latencies = new Float64Array(new SharedArrayBuffer(8 * 4096));
const durationNs = seconds(minutes * 60);
const args: SoakArgs = { topic: `ipc://soak-${process.pid}`, durationNs, latencies };
const plan = compile(await loadGraph(new URL('./graph.js', import.meta.url), args));

const folder = mkdtempSync(join(tmpdir(), 'hsdk-soak-'));
const file = join(folder, 'soak.mcap');
const session = runAsync(plan, {
  signalPolicy: 'managed',
  transports: [ipc()],
  observers: [recorder(file)],
});
const readings: Reading[] = [];
const timer = setInterval(
  () => {
    const reading = {
      memoryMiB: process.memoryUsage.rss() / 2 ** 20,
      latencyUs: median(latencies.filter((it) => it > 0)) / 1e3,
    };
    readings.push(reading);
    console.error(`${reading.memoryMiB.toFixed(1)} MiB, ${reading.latencyUs.toFixed(1)} µs`);
  },
  durationNs / 1e6 / READINGS,
);
const state = await session.wait();
clearInterval(timer);

const { outputs, inputs } = session.stats();
const sent = outputs['camera.out'].emitted;
const received = inputs['check.in'].delivered;
let recorded = 0;
for (const { port } of openRecording(file).samples()) if (port === 'camera.out') recorded++;
rmSync(folder, { recursive: true });

console.log(`${state}: ${sent} frames sent, ${received} received, ${recorded} recorded`);
const verdicts = drifts(readings);
for (const { text } of verdicts) console.log(text);
const whole = state === 'completed' && received === sent && recorded === sent;
process.exitCode = whole && verdicts.every(({ met }) => met) ? 0 : 1;
