import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { compile } from '@hsdk/compile';
import { loadGraph, run } from '@hsdk/runtime';
import type { Trial } from '../../harness/row.ts';
import { percentile } from '../../harness/statistics.ts';

const offsetMs = Math.min(
  ...Array.from({ length: 32 }, () => {
    const localMs = performance.now();
    return Number(process.hrtime.bigint()) / 1e6 - localMs;
  }),
);

/** Microseconds on a clock that all threads share. */
export function nowUs(): number {
  return (performance.now() + offsetMs) * 1000;
}

/** Numbers that any thread can write, for the row to read afterwards. */
export function sharedNumbers(count: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(8 * count));
}

/** Runs a graph module of this folder to its end, with default options. */
export async function runModule(name: string, args: object): Promise<void> {
  const code = await run(compile(await loadGraph(new URL(`./${name}.js`, import.meta.url), args)));
  if (code !== 0) throw new Error(`the run ended with exit code ${code}`);
}

/** Starts a worker that plays one of the roles in `peer.ts`, and ends it after `work`. */
export async function withPeer<T>(
  workerData: { role: string; [name: string]: unknown },
  work: (worker: Worker) => Promise<T>,
): Promise<T> {
  const worker = new Worker(new URL('./peer.js', import.meta.url), { workerData });
  await once(worker, 'message');
  try {
    return await work(worker);
  } finally {
    await worker.terminate();
  }
}

/** Sums up latencies in microseconds. The first fifth is left out, as V8 is still compiling. */
export function latencyTrial(all: Float64Array, result: unknown, metrics = {}): Trial {
  const warm = all.subarray(Math.floor(all.length / 5));
  const [figure, p99, p999] = [0.5, 0.99, 0.999].map((it) => percentile(warm, it));
  return { figure, result, metrics: { 'p99 µs': p99, 'p99.9 µs': p999, ...metrics } };
}
