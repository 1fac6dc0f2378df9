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
const flight = recorder(join(folder, 'flight'), { keepLast: seconds(2), maxBytes: 2 ** 29 });
const session = runAsync(plan, {
  signalPolicy: 'managed',
  transports: [ipc()],
  observers: [recorder(file, { ports: ['check.seen'] }), flight],
});
const readings: Reading[] = [];
const timer = setInterval(
  () => {
    const reading = {
      memoryMiB: process.memoryUsage.rss() / 2 ** 20,
      latencyUs: median(latencies.filter((it) => it > 0)) / 1e3,
    };
    readings.push(reading);
    void flight.save('soak');
    console.error(`${reading.memoryMiB.toFixed(1)} MiB, ${reading.latencyUs.toFixed(1)} µs`);
  },
  durationNs / 1e6 / READINGS,
);
const state = await session.wait();
clearInterval(timer);

const { outputs, inputs, operators } = session.stats();
const sent = outputs['camera.out'].emitted;
const received = inputs['check.in'].delivered;
const shared = operators.received.topic?.shared ?? 0;
let recorded = 0;
for (const _ of openRecording(file).samples()) recorded++;
const { savedFiles, lostSamples } = flight.stats();
rmSync(folder, { recursive: true });

console.log(`${state}: ${sent} frames sent, ${received} received, ${recorded} recorded`);
console.log(`${shared} frames crossed in shared memory`);
console.log(`the flight recorder saved ${savedFiles} files, and lost ${lostSamples} samples`);
const trends = drifts(readings);
for (const { text } of trends) console.log(text);
const whole = state === 'completed' && received === sent && recorded === sent && lostSamples === 0;
process.exitCode = whole && shared > 0 && trends.every(({ met }) => met) ? 0 : 1;
