import { parentPort } from 'node:worker_threads';
import { type Outcome, simulate } from './simulate.ts';
import { cases, loopCases } from './trial/cases.ts';
import { Coverage } from './trial/coverage.ts';

/** What a worker is asked to run. */
export interface Batch {
  readonly seed: number;
  readonly count: number;
}

/** What it answers. */
export interface BatchOutcome extends Outcome {
  readonly reached: Coverage['counts'];
}

// Authoring raises this limit to record where each call was made, and no case needs to know.
Object.defineProperty(Error, 'stackTraceLimit', { get: () => 0, set() {} });

parentPort?.on('message', async ({ seed, count }: Batch) => {
  const coverage = new Coverage();
  const outcome = await simulate(seed, count, coverage, seed % 5 === 0 ? loopCases : cases);
  parentPort?.postMessage({ ...outcome, reached: coverage.counts } satisfies BatchOutcome);
});
