import { compile } from '@hsdk/compile';
import { Graph, hz, ms, SimulatedClock, t } from '@hsdk/graph';
import {
  batch,
  batchOf,
  collectSamples,
  fromIterable,
  map,
  unbatch,
  window,
} from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bytesOf,
  chain,
  clocks,
  completes,
  Frame,
  failure,
  frame,
  stamps,
  valuesOf,
} from './rig.ts';

const simulated = new SimulatedClock();
const Point = t.struct('Point', { x: t.f64, tags: t.list(t.u8, 2) });
const point = (x) => ({ x, tags: x % 2 ? [x % 256] : [] });
const timed = (type, values, times) =>
  fromIterable(type, values, { captureTime: (_, index) => ms(times[index]), pace: false });

/** Runs values through batch, a step and unbatch. */
function roundTrip(clock, type, Source, size, step = (it) => it) {
  const graph = new Graph('test', { defaultClock: clock });
  const seen = [];
  const pack = graph.op(batch(type, { size }), 'pack');
  const work = graph.op(map(batchOf(type, size), batchOf(type, size), step), 'work');
  const unpack = graph.op(unbatch(type, { size }), 'unpack');
  graph.addFlow(graph.op(Source, 'source').out, pack.in);
  graph.addFlow(pack.out, work.in);
  graph.addFlow(work.out, unpack.in);
  graph.addFlow(pack.offsets, unpack.offsets);
  graph.addFlow(unpack.out, graph.op(collectSamples(type, seen), 'seen').in);
  return { seen, session: runAsync(compile(graph)) };
}

describe.each(clocks)('in %s', (_, clock) => {
  test('a last partial batch is flushed, and no empty one', async () => {
    const Batch = batch(t.f64, { size: 2 });
    const batches = (values) => valuesOf(clock, batchOf(t.f64, 2), stamps(values), Batch);
    expect(await batches([1, 2, 3])).toEqual([[1, 2], [3]]);
    expect(await batches([1, 2])).toEqual([[1, 2]]);
    expect(await batches([])).toEqual([]);
  });

  test('values and times come back, however untidy the times', async () => {
    const times = fc.array(fc.constantFrom(0, 1, 2, 7, 5000), { maxLength: 40, size: 'max' });
    const property = fc.asyncProperty(
      times,
      fc.integer({ min: 1, max: 5 }),
      async (times, size) => {
        const points = times.map((_, index) => point(index));
        const Source = timed(Point, points, times);
        const { seen, session } = roundTrip(clock, Point, Source, size, async (it) => it);
        await completes(session);
        expect(seen.map((it) => it.data)).toEqual(points);
        expect(seen.map((it) => it.captureTime / 1e6)).toEqual(times);
      },
    );
    await fc.assert(property, { numRuns: 20 });
  });

  test('tensors are stacked, and one of another shape begins a new batch', async () => {
    const frames = [frame(1, 2), frame(3, 4), frame(5, 6), frame(7), frame(), frame(8)];
    const shapes = [];
    const Source = timed(Frame, frames, [0, 1, 2, 3, 4, 5]);
    const { seen, session } = roundTrip(clock, Frame, Source, 2, (it) => {
      shapes.push(it.shape.join('x'));
      return it;
    });
    await completes(session);
    expect(shapes).toEqual(['2x2', '1x2', '1x1', '1x0', '1x1']);
    expect(bytesOf(seen.map((it) => it.data))).toEqual(bytesOf(frames));
    expect(seen.map((it) => it.captureTime / 1e6)).toEqual([0, 1, 2, 3, 4, 5]);
  });
});

test('a batch that comes back shorter fails the run', async () => {
  const { session } = roundTrip(simulated, t.f64, stamps([1, 2]), 2, (it) => it.slice(1));
  expect(await failure(session)).toContain('RUNTIME_BATCH_MISMATCH');
});

const Stereo = t.tensor({ dtype: 'i64', shape: [{ max: 80 }, 2] });
const stereo = (samples) =>
  createTensor(
    'i64',
    [samples.length, 2],
    BigInt64Array.from(
      samples.flatMap((it) => [it, -it]),
      BigInt,
    ),
  );
const left = ({ data }) => [...data].filter((_, index) => index % 2 === 0).map(Number);

test.each([
  ['tensors', Stereo, stereo, left],
  [
    'lists',
    t.list(Point, 80),
    (samples) => samples.map(point),
    (points) => points.map((it) => it.x),
  ],
])('windows over %s are the slices of the whole stream', async (_, type, toBlock, fromWindow) => {
  const count = fc.integer({ min: 1, max: 60 });
  const lengths = fc.array(fc.nat(80), { maxLength: 6 });
  const property = fc.asyncProperty(
    lengths,
    count,
    count,
    fc.boolean(),
    async (lengths, size, step, pad) => {
      const all = [];
      const starts = [];
      const blocks = lengths.map((length) => {
        starts.push(all.length);
        for (let i = 0; i < length; i++) all.push(all.length + 1);
        return toBlock(all.slice(starts.at(-1)));
      });
      const expected = [];
      let [start, covered] = [0, 0];
      for (; start + size <= all.length; start += step) {
        expected.push([start, all.slice(start, start + size)]);
        covered = start + size;
      }
      const rest = Math.max(0, all.length - Math.max(start, covered));
      if (pad && rest > 0)
        expected.push([start, Array.from({ length: size }, (_, i) => all[start + i] ?? 0)]);

      const Window = window(type, { size, step, pad, sampleRate: hz(1000) });
      const seen = [];
      const Seen = collectSamples(new Window().out.type, seen);
      const session = runAsync(chain(simulated, timed(type, blocks, starts), Window, Seen));
      await completes(session);
      expect(seen.map((it) => [it.captureTime / 1e6, fromWindow(it.data)])).toEqual(expected);
      expect(session.stats().operators.op1.counts.leftOver).toBe(pad ? 0 : rest);
    },
  );
  await fc.assert(property, { numRuns: 40 });
});

test('a scalar is a block of one sample', async () => {
  const Window = window(t.f64, { size: 2, step: 1 });
  const windows = await valuesOf(simulated, t.array(t.f64, 2), stamps([1, 2, 3]), Window);
  expect(windows.join(' ')).toBe('1,2 2,3');
});

test('no window spans a block that was dropped', async () => {
  const graph = new Graph('test', { defaultClock: simulated });
  const seen = [];
  const Pair = t.array(t.f64, 2);
  const source = graph.op(stamps(Array.from({ length: 40 }, (_, i) => i)), 'source');
  const pairs = graph.op(window(t.f64, { size: 2, step: 1 }), 'pairs');
  const stall = async (pair, ctx) => (pair[0] === 3 ? ctx.sleep(ms(20)).then(() => pair) : pair);
  const slow = graph.op(map(Pair, Pair, stall), 'slow');
  graph.addFlow(source.out, pairs.in, { queuePolicy: 'dropOldest', queueDepth: 2 });
  graph.addFlow(pairs.out, slow.in, { queueDepth: 1 });
  graph.addFlow(slow.out, graph.op(collectSamples(Pair, seen), 'seen').in);
  const session = runAsync(compile(graph));
  await session.wait();
  expect(session.stats().lost).toBeGreaterThan(0);
  expect(new Set(seen.map(({ data }) => data[1] - data[0]))).toEqual(new Set([1]));
});

test.each([
  [() => batch(t.string, { size: 2 }), /t\.text for a string/],
  [() => batch(t.tensor({ dtype: 'u8' }), { size: 2 }), /a dtype and a shape/],
  [() => batch({ size: 2 }), /options of batch/],
  [() => unbatch(t.u8, { size: 0 }), /size must be an integer/],
  [() => window(t.u8, { size: 4, step: 0.5 }), /step must be an integer/],
  [() => window(t.u8, { size: 4, sampleRate: 100 }), /hz\(n\)/],
  [
    () => window(t.tensor({ dtype: 'u8', shape: [2, { max: 2 }] }), { size: 4 }),
    /other axes fixed/,
  ],
])('a wrong argument is refused at once: %#', (make, message) => {
  expect(make).toThrow(message);
});

test('the plan has the rate at which batches and windows come', () => {
  const graph = new Graph('test', { defaultClock: simulated });
  const { out } = graph.op(fromIterable(t.f64, [], { rate: hz(100) }), 'source');
  const pack = graph.op(batch(t.f64, { size: 4 }), 'pack');
  const unpack = graph.op(unbatch(t.f64, { size: 4 }), 'unpack');
  const slide = graph.op(window(t.f64, { size: 20, step: 10 }), 'slide');
  graph.addFlow(out, pack.in);
  graph.addFlow(out, slide.in);
  graph.addFlow(pack.out, unpack.in);
  graph.addFlow(pack.offsets, unpack.offsets);
  const { outputs } = compile(graph).graph();
  expect(Object.fromEntries(outputs.map(({ path, rateHz }) => [path, rateHz]))).toMatchObject({
    'pack.out': 25,
    'pack.offsets': 25,
    'slide.out': 10,
  });
});
