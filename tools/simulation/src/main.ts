import { parseArgs } from 'node:util';
import { simulate } from './simulate.ts';
import { Coverage } from './trial/coverage.ts';

/** Each batch has a seed of its own, so a failure is repeated without all that came before it. */
const BATCH = 5000;

function wholeNumber(name: string, text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Error(`--${name} needs a whole number of up to nine digits, not '${text}'`);
}

function readOptions(): { total: number; seed: number } {
  try {
    const { values } = parseArgs({
      options: { cases: { type: 'string' }, seed: { type: 'string' } },
    });
    const { cases = '10000', seed = '1' } = values;
    return { total: wholeNumber('cases', cases), seed: wholeNumber('seed', seed) };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm run simulate -- [--cases n] [--seed n]`);
    process.exit(2);
  }
}

const { total, seed } = readOptions();
const coverage = new Coverage();
const startMs = performance.now();
// Authoring records where each call was made, and no case needs to know.
Error.stackTraceLimit = 0;
for (let done = 0, batch = seed; done < total; batch++) {
  const { cases, failure } = await simulate(batch, Math.min(BATCH, total - done), coverage);
  done += cases;
  if (failure !== undefined) {
    console.error(`${failure}\n\nTo repeat: npm run simulate -- --cases ${cases} --seed ${batch}`);
    process.exit(1);
  }
  const rate = Math.round((1000 * done) / (performance.now() - startMs));
  console.log(`${done} cases passed, ${rate} a second`);
}
const reached = [...coverage.counts].sort(([, a], [, b]) => b - a);
console.log(`Cases that reached: ${reached.map((entry) => entry.join(' ')).join(', ')}`);
