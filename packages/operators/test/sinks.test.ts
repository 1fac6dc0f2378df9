import { setTimeout as delay } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import { Graph, ms, RealtimeClock, t } from '@hsdk/graph';
import {
  callback,
  collect,
  collectSamples,
  fromIterable,
  map,
  toAsyncIterable,
} from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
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

const hundred = Array.from({ length: 100 }, (_, index) => index);

async function all(values, into = []) {
  for await (const value of values) into.push(value);
  return into;
}

test("sinks that fill the caller's memory say so", () => {
  const sinks = [
    collect(t.u8, []),
    collectSamples(t.u8, []),
    callback(t.u8, () => {}),
    toAsyncIterable(t.u8),
  ];
  expect(sinks.map((Sink) => Sink.callerThreadOnly)).toEqual([true, true, true, true]);
});

describe.each(clocks)('on %s', (_, clock) => {
  test('collected structs and tensors outlive their slots', async () => {
    const Point = t.struct('Point', { x: t.u8 });
    const points = hundred.map((x) => ({ x }));
    expect(await valuesOf(clock, Point, fromIterable(Point, points))).toEqual(points);
    const Frames = fromIterable(
      Frame,
      hundred.map((it) => frame(it)),
    );
    expect(bytesOf(await valuesOf(clock, Frame, Frames)).flat()).toEqual(hundred);
    const Sink = toAsyncIterable(Frame);
    expect(bytesOf(await all(Sink.values(runAsync(chain(clock, Frames, Sink))))).flat()).toEqual(
      hundred,
    );
  });

  test("a callback's calls never overlap, and what it returns is ignored", async () => {
    const log = [];
    const Sink = callback(t.u8, async (value) => {
      log.push(`begin ${value}`);
      await delay(1);
      log.push(`end ${value}`);
      return { ok: false };
    });
    await completes(runAsync(chain(clock, fromIterable(t.u8, [1, 2]), Sink)));
    expect(log).toEqual(['begin 1', 'end 1', 'begin 2', 'end 2']);
  });

  test('a loop reads each run of a plan, however late it begins', async () => {
    const Sink = toAsyncIterable(t.f64);
    const plan = chain(clock, stamps([1, 2]), Sink);
    expect(await all(Sink.values(runAsync(plan)))).toEqual([1, 2]);
    const session = runAsync(plan);
    await delay(20);
    expect(await all(Sink.samples(session))).toEqual([
      { data: 1, captureTime: ms(1), sequence: 0 },
      { data: 2, captureTime: ms(2), sequence: 1 },
    ]);
    expect(session.state).toBe('completed');
    expect(await all(Sink.values(session))).toEqual([]);
  });

  test('two sinks of one run are read side by side', async () => {
    const graph = new Graph('test', { defaultClock: clock });
    const { out } = graph.op(fromIterable(t.u8, hundred), 'source');
    const sinks = [toAsyncIterable(t.u8), toAsyncIterable(t.u8)];
    for (const [index, Sink] of sinks.entries()) graph.addFlow(out, graph.op(Sink, `s${index}`).in);
    const session = runAsync(compile(graph));
    expect(await Promise.all(sinks.map((Sink) => all(Sink.values(session))))).toEqual([
      hundred,
      hundred,
    ]);
  });

  test('a slow loop holds the source back, and leaving it stops the run', async () => {
    let read = 0;
    let closed = false;
    function* endless() {
      try {
        for (;;) yield read++;
      } finally {
        closed = true;
      }
    }
    const Sink = toAsyncIterable(t.u32);
    const session = runAsync(chain(clock, fromIterable(t.u32, endless), Sink));
    for await (const value of Sink.values(session)) {
      if (value % 50 === 0) await delay(5);
      expect(read - value).toBeLessThan(140);
      if (value === 500) break;
    }
    expect([session.state, closed]).toEqual(['stopped', true]);
  });

  test('a loop loses nothing to a restart of its sink', async () => {
    const Sink = toAsyncIterable(t.u32);
    const many = Array.from({ length: 500 }, (_, index) => index);
    const session = runAsync(chain(clock, fromIterable(t.u32, many), Sink));
    const seen = [];
    let restarted: Promise<unknown>;
    for await (const value of Sink.values(session)) {
      if (seen.push(value) === 10) restarted = session.restart('op1');
    }
    await restarted;
    expect(seen).toEqual(many);
  });

  test('overlapping calls of next() get the values in order', async () => {
    const Sink = toAsyncIterable(t.u8);
    const values = Sink.values(runAsync(chain(clock, fromIterable(t.u8, hundred), Sink)));
    const steps = await Promise.all(Array.from({ length: 101 }, () => values.next()));
    expect(steps.map((step) => step.value)).toEqual([...hundred, undefined]);
  });

  test('a failed run rejects the loop, after the values that came before', async () => {
    const Sink = toAsyncIterable(t.f64);
    const Step = map(t.f64, t.f64, (value) =>
      value < 50 ? value : Promise.reject(new Error('no luck')),
    );
    const seen = [];
    const session = runAsync(chain(clock, stamps([1, 2, 50]), Step, Sink));
    await expect(all(Sink.values(session), seen)).rejects.toThrow('no luck');
    expect(seen).toEqual([1, 2]);
  });

  test('a run that fails before the sink starts rejects the loop', async () => {
    const Sink = toAsyncIterable(t.u8);
    const Broken = fromIterable(t.u8, () => Promise.reject(new Error('no device')));
    const plan = chain(clock, Broken, Sink);
    await expect(all(Sink.values(runAsync(plan)))).rejects.toThrow('no device');
    await expect(all(Sink.values(runAsync(plan)))).rejects.toThrow('no device');
  });

  test('of two runs that wait for a loop, the second fails', async () => {
    const Sink = toAsyncIterable(t.u8);
    const plan = chain(clock, fromIterable(t.u8, hundred), Sink);
    const [first, second] = [runAsync(plan), runAsync(plan)];
    expect(await failure(second)).toContain('RUNTIME_SINK_READER_AMBIGUOUS');
    expect(await all(Sink.values(first))).toEqual(hundred);
  });
});

test.each([0, 1])(
  'return() with %i reads pending stops a run whose stream is quiet',
  async (reads) => {
    const Sink = toAsyncIterable(t.u8);
    const session = runAsync(
      chain(new RealtimeClock(), fromIterable(t.u8, new ReadableStream()), Sink),
    );
    const values = Sink.values(session);
    const pending = Array.from({ length: reads }, () => values.next());
    await delay(5);
    await values.return();
    expect(await session.wait()).toBe('stopped');
    for (const step of await Promise.all(pending)) expect(step.done).toBe(true);
  },
);
