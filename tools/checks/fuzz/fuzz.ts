import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { CappedReader } from './capped-reader.ts';
import type { Mutator } from './mutate.ts';
import { Random } from './random.ts';

export { type Mutator, mutateBytes, mutateJson, mutateText } from './mutate.ts';
export type { Random } from './random.ts';

/** What to fuzz, and with what. */
export interface FuzzOptions<T> {
  /**
   * A JavaScript module that exports the reader. The reader takes one input and may be async. It
   * returns if the value was right, and refuses by throwing an error that has a registered `token`.
   */
  readonly module: URL;
  /** The reader's name among the module's exports; `default` if not given. */
  readonly reader?: string;
  /** Inputs that the reader must accept: anything that can be structured-cloned. */
  readonly valid: readonly T[];
  readonly mutate: Mutator<T>;
  /** How many mutated inputs to try; 1000 if not given. */
  readonly cases?: number;
  /** The cap on the heap, and on the buffers that one input takes; 256 if not given. */
  readonly maxMegabytes?: number;
  /** How long one input may take before it counts as a hang; 10,000 if not given. */
  readonly maxMs?: number;
}

const LOAD_MS = 30_000;

function save(input: unknown): string {
  const path = join(mkdtempSync(join(tmpdir(), 'hsdk-fuzz-')), 'input');
  const plain = typeof input === 'string' || input instanceof Uint8Array;
  const whole = { depth: 20, maxArrayLength: null, maxStringLength: null };
  writeFileSync(path, plain ? input : inspect(input, whole));
  return path;
}

/**
 * Gives a reader mutations of valid inputs, and throws at the first that ends in anything but a
 * value or a clear refusal. `HSDK_SEED` picks other cases, and `HSDK_FUZZ_SECONDS` goes on for
 * that long instead of stopping at `cases`.
 */
export async function fuzz<T>(
  options: FuzzOptions<T>,
): Promise<{ accepted: number; refused: number }> {
  const { valid, mutate, cases = 1000, maxMegabytes = 256, maxMs = 10_000 } = options;
  const seed = Number(process.env.HSDK_SEED ?? 1);
  const until = performance.now() + 1000 * Number(process.env.HSDK_FUZZ_SECONDS ?? 0);
  const random = new Random(seed);
  const counts = { accepted: 0, refused: 0 };
  const reader = new CappedReader(options.module, options.reader ?? 'default', maxMegabytes);
  try {
    const loaded = await reader.answer(LOAD_MS);
    if (loaded.kind === 'fault') throw new Error(`the reader did not load: ${loaded.what}`);
    for (const [index, input] of valid.entries()) {
      const outcome = await reader.read(input, maxMs);
      if (outcome.kind === 'accepted') continue;
      throw new Error(`valid input ${index}: ${'what' in outcome ? outcome.what : 'refused'}`);
    }
    for (let index = 0; index < cases || performance.now() < until; index++) {
      const input = mutate(random.pick(valid), random);
      const outcome = await reader.read(input, maxMs);
      if (outcome.kind === 'fault') {
        throw new Error(
          `HSDK_SEED=${seed}, case ${index}, saved as ${save(input)}: ${outcome.what}`,
        );
      }
      counts[outcome.kind]++;
    }
    return counts;
  } finally {
    reader.end();
  }
}
