import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { Coverage } from './trial/coverage.ts';
import type { Batch, BatchOutcome } from './worker.ts';

/** Each batch has a seed of its own, so a failure is repeated without all that came before it. */
const BATCH = 2000;
const USAGE = 'Usage: npm run simulate -- [--cases n] [--seed n] [--jobs n]';

function wholeNumber(name: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Error(`--${name} needs a whole number from 1 to 999999999, not '${text}'`);
}

function readOptions(): number[] {
  const defaults = { cases: 10_000, seed: 1, jobs: availableParallelism() };
  const options = Object.fromEntries(
    Object.entries(defaults).map(([name, it]) => [
      name,
      { type: 'string', default: `${it}` } as const,
    ]),
  );
  try {
    const { values } = parseArgs({ options });
    return Object.keys(defaults).map((name) => wholeNumber(name, values[name]));
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const [total, firstSeed, jobs] = readOptions();
const batches = Math.ceil(total / BATCH);
const coverage = new Coverage();
const startMs = performance.now();
let [begun, passed] = [0, 0];

async function work(): Promise<void> {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  while (begun < batches) {
    const index = begun++;
    const batch: Batch = { seed: firstSeed + index, count: Math.min(BATCH, total - index * BATCH) };
    worker.postMessage(batch);
    const [{ cases, failure, reached }] = (await once(worker, 'message')) as [BatchOutcome];
    if (failure !== undefined) {
      console.error(
        `${failure}\n\nTo repeat: npm run simulate -- --cases ${cases} --seed ${batch.seed}`,
      );
      process.exit(1);
    }
    for (const [key, count] of reached) coverage.count(key, count);
    passed += cases;
    const rate = Math.round((1000 * passed) / (performance.now() - startMs));
    console.log(`${passed} cases passed, ${rate} a second`);
  }
  await worker.terminate();
}

await Promise.all(Array.from({ length: Math.min(jobs, batches, availableParallelism()) }, work));
const counts = [...coverage.counts].sort(([, a], [, b]) => b - a);
console.log(`Cases that reached: ${counts.map((entry) => entry.join(' ')).join(', ')}`);
