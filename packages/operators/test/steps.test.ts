import { setTimeout as delay } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { Graph, hz, ms, SimulatedClock, t } from '@hsdk/graph';
import {
  callback,
  collect,
  collectSamples,
  filter,
  fromEmitter,
  fromIterable,
  map,
  merge,
  throttle,
  timeOffset,
} from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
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
  start,
  timesOf,
  valuesOf,
} from './rig.ts';

const simulated = new SimulatedClock();
const range = (count, step = 1) => Array.from({ length: count }, (_, index) => index * step);

describe.each(clocks)('on %s', (_, clock) => {
  test.each([
    ['at once', (value) => value],
    ['later', (value) => delay(1, value)],
  ])('map and filter that answer %s keep order and capture times', async (_, answer) => {
    const steps = [
      stamps([1, 2, 3, 4]),
      filter(t.f64, (value) => answer(value !== 2)),
      map(t.f64, t.string, (value, ctx) => answer(`${value}@${ctx.activationTime}`)),
    ];
    expect(await valuesOf(clock, t.string, ...steps)).toEqual([
      '1@1000000',
      '3@3000000',
      '4@4000000',
    ]);
    expect(await timesOf(clock, t.string, ...steps)).toEqual([1, 3, 4]);
  });

  test.each([
    [map(t.f64, t.f64, () => Promise.reject(new Error('no luck'))), 'no luck'],
    [filter(t.f64, () => JSON.parse('{')), 'JSON'],
    [map(t.f64, t.f64, () => {}), 'undefined'],
    [map(t.f64, t.f64, async () => 'text'), 'text'],
  ])('a function that throws, or gives a wrong value, fails the run (%#)', async (Step, text) => {
    expect(await failure(start(clock, t.f64, stamps([1]), Step).session)).toContain(text);
  });

  test.each([
    ['map', (fn) => map(t.f64, t.f64, fn)],
    ['filter', (fn) => filter(t.f64, fn)],
  ])('a %s that is pending at a stop gives no warning', async (_, step) => {
    const Step = step(async () => {
      await delay(1);
      session.requestStop();
      await delay(1);
      return 1;
    });
    const { session } = start(clock, t.f64, stamps([1, 2]), Step);
    expect(await session.wait()).toBe('stopped');
    expect(session.diagnostics()).toEqual([]);
  });

  test('a tensor made by map goes through every step without a copy', async () => {
    const made = new Set();
    const Make = map(t.f64, Frame, (value, _, pool) => {
      const loan = pool.allocateTensor([2]).unwrap();
      made.add(loan.data.buffer);
      loan.data.set([value, 7]);
      return loan;
    });
    const Any = t.tensor({ dtype: 'u8' });
    const seen = await valuesOf(
      clock,
      Any,
      stamps(range(30), { pace: false }),
      Make,
      filter(Frame, async (it) => it.data[0] % 2 === 0),
      map(Frame, Frame, async (it) => it),
      timeOffset(Any, ms(1)),
      throttle(Any, hz(250)),
      filter(Any, (it) => made.has(it.data.buffer)),
    );
    expect(bytesOf(seen)).toEqual(range(8, 4).map((value) => [value, 7]));
  });

  test('map converts between tensor types', async () => {
    const Floats = t.tensor({ dtype: 'f32', shape: [1, 2] });
    const Halve = map(Frame, Floats, (it, _, pool) => {
      const loan = pool.allocateTensor().unwrap();
      loan.data.set([it.data[0] / 2, it.data[1] / 2]);
      return loan;
    });
    const seen = await valuesOf(clock, Floats, fromIterable(Frame, [frame(1, 3)]), Halve);
    expect(bytesOf(seen)).toEqual([[0.5, 1.5]]);
  });

  test('map may return a tensor of its own', async () => {
    const Make = map(t.f64, Frame, (value) => frame(value, 1));
    expect(bytesOf(await valuesOf(clock, Frame, stamps([5, 6]), Make))).toEqual([
      [5, 1],
      [6, 1],
    ]);
  });

  test('merge passes every tensor of every input, and ends with the last', async () => {
    const graph = new Graph('test', { defaultClock: clock });
    const merged = graph.op(merge(Frame, 3), 'merge');
    for (const [index, bytes] of [[1, 2, 3], [], [4]].entries()) {
      const Source = fromIterable(
        Frame,
        bytes.map((it) => frame(it)),
      );
      graph.addFlow(graph.op(Source, `source${index}`).out, merged.in[index]);
    }
    const seen = [];
    graph.addFlow(merged.out, graph.op(collect(Frame, seen), 'sink').in);
    await completes(runAsync(compile(graph)));
    expect(bytesOf(seen).flat().sort()).toEqual([1, 2, 3, 4]);
  });
});

test('merge gives paced streams in order of capture', async () => {
  const graph = new Graph('test', { defaultClock: simulated });
  const merged = graph.op(merge(t.f64), 'merge');
  graph.addFlow(graph.op(stamps([0, 20, 21]), 'a').out, merged.in[0]);
  graph.addFlow(graph.op(stamps([10, 20, 40]), 'b').out, merged.in[1]);
  const seen = [];
  graph.addFlow(merged.out, graph.op(collectSamples(t.f64, seen), 'sink').in);
  await completes(runAsync(compile(graph)));
  expect(seen.map((it) => [it.data, it.captureTime])).toEqual(
    [0, 10, 20, 20, 21, 40].map((time) => [time, ms(time)]),
  );
});

describe('throttle', () => {
  const toTenHz = (times) => valuesOf(simulated, t.f64, stamps(times), throttle(t.f64, hz(10)));

  test('thins a fast stream evenly, and leaves a slow one whole', async () => {
    expect(await toTenHz(range(400))).toEqual([0, 100, 200, 300]);
    expect(await toTenHz(range(4, 150))).toEqual([0, 150, 300, 450]);
  });

  test('keeps its rate through jitter', async () => {
    const jitters = fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 300, maxLength: 300 });
    const property = fc.asyncProperty(
      jitters,
      fc.constantFrom(100, 100 / 3),
      async (jitter, step) => {
        const passed = await toTenHz(jitter.map((off, index) => 5 + index * step + off));
        expect(Math.abs(passed.length - (300 * step) / 100)).toBeLessThanOrEqual(1);
      },
    );
    await fc.assert(property, { numRuns: 20 });
  });

  test('makes no burst after a gap, and starts afresh when the stamps do', async () => {
    expect(await toTenHz([0, 5000, 5001, 5049, 5050, 4990, 0, 99, 100])).toEqual([
      0, 5000, 5050, 0, 100,
    ]);
  });
});

test('timeOffset moves capture times, by an offset that a run may change', async () => {
  const Offset = timeOffset(t.f64, ms(-12));
  expect(await timesOf(simulated, t.f64, stamps([10, 20]), Offset)).toEqual([-2, 8]);
  const graph = new Graph('test', { defaultClock: simulated });
  const offset = graph.op(Offset, 'offset');
  expect(() => graph.setParams(offset, { offsetNs: 0.5 })).toThrow('whole nanoseconds');
  const seen = [];
  const Sink = callback(t.f64, (_, ctx) => {
    seen.push(ctx.activationTime / 1e6);
    session.updateParams('op1', { offsetNs: ms(3) });
  });
  const session = runAsync(chain(simulated, stamps([10, 20]), Offset, Sink));
  await completes(session);
  expect(seen).toEqual([-2, 23]);
});

test.each([
  [() => map(t.u8, (value) => value), "map's third argument must be a function, not undefined"],
  [() => filter(t.u8, true), "filter's second argument must be a function"],
  [() => merge(t.u8, 0), "merge's count must be an integer from 1"],
  [() => throttle(t.u8, 10), "throttle's rate must be hz(n) with n above 0, not 10"],
  [() => timeOffset(t.u8, 0.012), "timeOffset's offset must be whole nanoseconds"],
  [() => timeOffset(t.u8, -12), "timeOffset's offset is -12 ns"],
  [() => collect(t.u8, Object.freeze([])), "collect's second argument must be an array that"],
  [() => fromIterable(t.u8, 3), "fromIterable's values must be an iterable"],
  [() => fromIterable(t.u8, [], { captureTime: 'at' }), "fromIterable's captureTime must be"],
  [() => fromEmitter(t.u8, {}, 'data'), "fromEmitter's emitter must be an EventEmitter"],
  [() => fromEmitter(t.u8, new EventTarget(), 'data', { onFull: 'drop' }), "fromEmitter's onFull"],
  [() => fromEmitter(t.u8, new EventTarget(), 'data', { endOn: 'end' }), "fromEmitter's endOn"],
])('a factory refuses a bad argument at once (%#)', (make, message) => {
  expect(make).toThrow(`GRAPH_FACTORY_ARGUMENT_INVALID: ${message}`);
});
