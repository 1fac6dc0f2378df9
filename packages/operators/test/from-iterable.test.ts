import { createReadStream } from 'node:fs';
import { PassThrough, Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { hz, ms, RealtimeClock, SimulatedClock, t } from '@hsdk/graph';
import { callback, collect, fromEmitter, fromIterable, map } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { describe, expect, test, vi } from 'vitest';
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

function* three() {
  yield* [1, 2, 3];
}

async function* threeLater() {
  for (const value of three()) yield await delay(1, value);
}

const oneShots = [
  ['a generator', three],
  ['an async generator', threeLater],
  ['a Node stream', () => Readable.from(three())],
  ['a web stream', () => Readable.toWeb(Readable.from(three()))],
];

describe.each(clocks)('on %s', (_, clock) => {
  test.each([
    ['an array', [1, 2, 3]],
    ['a typed array', Uint8Array.of(1, 2, 3)],
    ['a set', new Set([1, 2, 3])],
    ['an async function', async () => [1, 2, 3]],
    ...oneShots.map(([name, open]) => [`a function that opens ${name}`, open]),
  ])('%s serves many runs, at once too', async (_, values) => {
    const seen = [];
    const plan = chain(clock, fromIterable(t.u8, values), collect(t.u8, seen));
    await completes(runAsync(plan));
    expect(seen).toEqual([1, 2, 3]);
    await Promise.all([completes(runAsync(plan)), completes(runAsync(plan))]);
    expect(seen.sort()).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
  });

  test.each(oneShots)('%s serves one run, and fails a second', async (_, open) => {
    const Source = fromIterable(t.u8, open());
    expect(await valuesOf(clock, t.u8, Source)).toEqual([1, 2, 3]);
    expect(await failure(start(clock, t.u8, Source).session)).toContain(
      'RUNTIME_SOURCE_ALREADY_READ',
    );
  });

  test.each([{}, { rate: hz(1000) }])('an empty sequence completes (%j)', async (options) => {
    expect(await valuesOf(clock, t.u8, fromIterable(t.u8, [], options))).toEqual([]);
  });

  test.each([true, false])('capture times come from the data (pace: %s)', async (pace) => {
    const times = [0, 3, 3, 2, 6.5];
    expect(await timesOf(clock, t.f64, stamps(times, { pace }))).toEqual(times);
    expect(await timesOf(clock, t.f64, stamps(Readable.from(times), { pace }))).toEqual(times);
  });

  test.each([{}, { rate: hz(1000) }])('a generator may reuse one object (%j)', async (options) => {
    const Point = t.struct('Point', { x: t.u8 });
    function* points() {
      for (const point = { x: 0 }; point.x < 3; point.x++) yield point;
    }
    const seen = await valuesOf(clock, Point, fromIterable(Point, points, options));
    expect(seen).toEqual([{ x: 0 }, { x: 1 }, { x: 2 }]);
  });

  test('tensors pass, also from one reused buffer, and a wrong one is refused', async () => {
    function* frames() {
      for (const it = frame(0, 9); it.data[0] < 20; it.data[0]++) yield it;
    }
    const Slow = map(Frame, Frame, (it) => Promise.resolve(it));
    const seen = await valuesOf(clock, Frame, fromIterable(Frame, frames), Slow);
    expect(bytesOf(seen)).toEqual(Array.from({ length: 20 }, (_, index) => [index, 9]));
    const wrong = fromIterable(Frame, [createTensor('f32', [2])]);
    expect(await failure(start(clock, Frame, wrong).session)).toMatch(/dtype.*f32/);
  });

  test('it reads no further ahead than the queues hold, and a stop closes it', async () => {
    let read = 0;
    let closed = false;
    function* endless() {
      try {
        for (;;) yield read++;
      } finally {
        closed = true;
      }
    }
    const Slow = callback(t.u32, (value, ctx) => (value === 5 ? ctx.requestStop() : delay(1)));
    expect(await runAsync(chain(clock, fromIterable(t.u32, endless), Slow)).wait()).toBe('stopped');
    expect(read).toBeLessThan(10);
    expect(closed).toBe(true);
  });

  describe.each([false, true])('a stop (drain: %s) while nothing comes', (drain) => {
    async function stopWhileWaiting(values, waiting) {
      const { session } = start(clock, t.u8, fromIterable(t.u8, values));
      await vi.waitUntil(waiting, { interval: 2, timeout: 20_000 });
      session.requestStop({ drain });
      expect(await session.wait()).toBe('stopped');
    }

    test('destroys a Node stream', async () => {
      const stream = new PassThrough({ objectMode: true });
      await stopWhileWaiting(stream, () => stream.listenerCount('readable') > 0);
      expect(stream.destroyed).toBe(true);
    });

    test('cancels and unlocks a web stream', async () => {
      const [pull, cancel] = [vi.fn(), vi.fn()];
      const stream = new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
      await stopWhileWaiting(stream, () => pull.mock.calls.length > 0);
      expect(cancel).toHaveBeenCalledOnce();
      expect(stream.locked).toBe(false);
    });

    test('aborts the signal of a generator, and does not wait for it', async () => {
      let given: AbortSignal;
      async function* stuck(signal) {
        given = signal;
        yield await new Promise(() => {});
      }
      await stopWhileWaiting(stuck, () => given);
      expect(given.aborted).toBe(true);
    });
  });

  test('what a sequence throws fails the run', async () => {
    const Line = t.local('Line');
    const missing = fromIterable(Line, () => createReadStream('no-such-file.txt'));
    expect(await failure(start(clock, Line, missing).session)).toContain('ENOENT');
    const web = new ReadableStream({ pull: (it) => it.error(new Error('unplugged')) });
    expect(await failure(start(clock, Line, fromIterable(Line, web)).session)).toContain(
      'unplugged',
    );
  });

  test('a value or a time that does not fit fails the run', async () => {
    expect(await failure(start(clock, t.u8, fromIterable(t.u8, [1, -1])).session)).toContain('-1');
    const Untimed = fromIterable(t.u8, [1], { captureTime: (value) => value.time });
    expect(await failure(start(clock, t.u8, Untimed).session)).toContain(
      'RUNTIME_SOURCE_TIME_INVALID: captureTime gave undefined for the value at index 0',
    );
  });
});

test('stamps as numbers go on past 104 days, while one from 1970 is refused', async () => {
  const times = [100, 150, 200].map((days) => days * 86_400_000);
  expect(await timesOf(new SimulatedClock(), t.f64, stamps(times))).toEqual(times);
  const { session } = start(new SimulatedClock(), t.f64, stamps([1_520_531_124_150]));
  expect(await failure(session)).toContain('RUNTIME_SOURCE_TIME_INVALID');
});

test('a misspelt option of a source is refused', () => {
  expect(() => fromIterable(t.u8, [], { pase: false })).toThrow("did you mean 'pace'");
  const listening = () => fromEmitter(t.u8, new EventTarget(), 'data', { capcity: 1 });
  expect(listening).toThrow("did you mean 'capacity'");
});

test('a stamped value waits for its time, unless pacing is off', async () => {
  async function arrivals(Source) {
    const seen = [];
    const Sink = callback(t.f64, (_, ctx) => seen.push(ctx.clock.now() / 1e6));
    await completes(runAsync(chain(new SimulatedClock(), Source, Sink)));
    return seen;
  }
  expect(await arrivals(stamps([5, 10, 5000]))).toEqual([5, 10, 5000]);
  expect(await arrivals(stamps(Readable.from([5, 10, 5000])))).toEqual([5, 10, 5000]);
  expect(await arrivals(stamps([5, 10, 5000], { pace: false }))).toEqual([0, 0, 0]);
});

test('a rate stamps without drift', async () => {
  const Source = fromIterable(t.u8, new Uint8Array(301), { rate: hz(30) });
  const times = await timesOf(new SimulatedClock(), t.u8, Source);
  expect([times[0], times[1], times[300]]).toEqual([0, 33.333333, 10_000]);
});

test('an absolute stamp comes back unchanged', async () => {
  const epochs = [1520531124150444163n, 1520531124155459163n];
  const seen = [];
  const Source = fromIterable(t.u64, epochs, { captureTime: (stamp) => stamp });
  const Sink = callback(t.u64, (_, ctx) => seen.push(ctx.clock.toEpochNs(ctx.activationTime)));
  await completes(runAsync(chain(new SimulatedClock(), Source, Sink)));
  expect(seen).toEqual(epochs);
});

test('an unstamped value is stamped when it comes, not when the wait for it began', async () => {
  async function* late() {
    yield await delay(30, 1);
  }
  const [time] = await timesOf(new RealtimeClock(), t.u8, fromIterable(t.u8, late));
  expect(time).toBeGreaterThan(25);
});

test('a live stamped value is passed on without waiting for the next', async () => {
  const stream = new PassThrough({ objectMode: true });
  const Source = fromIterable(t.u8, stream, { captureTime: () => ms(0) });
  const Sink = callback(t.u8, () => stream.end());
  stream.write(1);
  await completes(runAsync(chain(new RealtimeClock(), Source, Sink)));
});
