import { Piscina } from 'piscina';
import type { Contender } from '../../harness/row.ts';
import { runModule, sharedNumbers } from '../threads/harness.ts';
import { Meter, meterTrial } from '../threads/meter.ts';
import { slots } from '../threads/sample.ts';
import type { Args } from './graph.ts';
import type { Marked } from './piscina-tasks.ts';
import { frameShape, mark } from './work.ts';

/** A source, a stage and a sink. */
export function stage(work: Args['work'], replicas?: number): Contender {
  return async (count) => {
    const results = sharedNumbers(slots.count);
    await runModule('../replicas/graph', { count, work, replicas, results } satisfies Args);
    return meterTrial(count, results);
  };
}

/** Keeps a pool of two threads supplied, and takes the results in the order of their tasks. */
function piscina<T>(
  name: string,
  inFlight: number,
  submit: (pool: Piscina, index: number, earlier: T | undefined) => Promise<T>,
  read: (result: T) => number,
): Contender {
  return async (count) => {
    const filename = new URL('./piscina-tasks.js', import.meta.url).href;
    const threads = { minThreads: 2, maxThreads: 2, concurrentTasksPerWorker: inFlight / 2 };
    const pool = new Piscina({ filename, name, ...threads, recordTiming: false });
    const results = sharedNumbers(slots.count);
    const meter = new Meter(count, results);
    const length = Math.min(count, inFlight);
    const pending = Array.from({ length }, (_, index) => submit(pool, index, undefined));
    for (let index = 0; index < count; index++) {
      const result = await pending[index % length];
      meter.add(read(result));
      if (index + length < count) pending[index % length] = submit(pool, index + length, result);
    }
    await pool.destroy();
    return meterTrial(count, results);
  };
}

/** Piscina, on numbers. */
export const piscinaNumbers: Contender = piscina<number>(
  'increment',
  128,
  (pool, index) => pool.run(index),
  (value) => value,
);

/** Piscina, on frames whose buffers are transferred there and back, so that none is copied or made anew. */
export const piscinaFrames: Contender = piscina<Marked>(
  'readMark',
  // With more under way, V8 collects garbage all the time for the bytes that come and go.
  8,
  (pool, index, earlier) => {
    const frame = earlier?.frame ?? new Uint8Array(frameShape[0] * frameShape[1] * frameShape[2]);
    mark(frame, index);
    return pool.run(frame, { transferList: [frame.buffer] });
  },
  ({ value }) => value,
);
