import { EventEmitter, getEventListeners } from 'node:events';
import { ms, t } from '@hsdk/graph';
import { collectSamples, fromEmitter } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { describe, expect, test, vi } from 'vitest';
import { bytesOf, chain, clocks, completes, Frame, failure, frame, start } from './rig.ts';

const listening = (emitter) =>
  vi.waitUntil(() => getEventListeners(emitter, 'data').length > 0, {
    interval: 1,
    timeout: 20_000,
  });

describe.each(clocks)('on %s', (_, clock) => {
  async function heard(type, options) {
    const emitter = new EventEmitter();
    const run = start(clock, type, fromEmitter(type, emitter, 'data', options));
    await listening(emitter);
    const burst = (values) => {
      for (const value of values) emitter.emit('data', value);
      emitter.emit('end');
    };
    return { ...run, emitter, burst };
  }

  test('each run of a plan listens for itself, and leaves no listener', async () => {
    const emitter = new EventEmitter();
    const seen = [];
    const Source = fromEmitter(t.u8, emitter, 'data', {
      select: (high, low) => high * 16 + low,
      captureTime: (_, index) => ms(index),
    });
    const plan = chain(clock, Source, collectSamples(t.u8, seen));
    for (const ending of ['end', 'close']) {
      expect(emitter.eventNames()).toEqual([]);
      const session = runAsync(plan);
      await listening(emitter);
      emitter.emit('data', 1, 2);
      emitter.emit('data', 0, 3);
      emitter.emit(ending);
      emitter.emit('data', 9, 9);
      await completes(session);
      expect(seen.splice(0)).toEqual([
        { data: 18, captureTime: 0, sequence: 0 },
        { data: 3, captureTime: ms(1), sequence: 1 },
      ]);
    }
  });

  test('an EventTarget is heard until a stop', async () => {
    const target = new EventTarget();
    const Source = fromEmitter(t.string, target, 'data', { select: (event) => event.data });
    const { seen, session } = start(clock, t.string, Source);
    await listening(target);
    target.dispatchEvent(new MessageEvent('data', { data: 'hello' }));
    session.requestStop({ drain: true });
    expect(await session.wait()).toBe('stopped');
    expect(seen).toEqual(['hello']);
    expect(getEventListeners(target, 'data')).toEqual([]);
  });

  test.each([
    ['dropOldest', [4, 5]],
    ['dropNewest', [1, 2]],
  ])('when full, %s keeps %j', async (onFull, kept) => {
    const { seen, session, burst } = await heard(t.u8, { capacity: 2, onFull });
    burst([1, 2, 3, 4, 5]);
    await completes(session);
    expect(seen).toEqual(kept);
  });

  test('by default, overflow fails the run', async () => {
    const { session, burst, emitter } = await heard(t.u8, { capacity: 2 });
    burst([1, 2, 3]);
    expect(await failure(session)).toContain("RUNTIME_EMITTER_OVERFLOW: over 2 'data' events");
    expect(emitter.eventNames()).toEqual([]);
  });

  test('an error event fails the run', async () => {
    const { session, emitter } = await heard(t.u8);
    emitter.emit('error', new Error('unplugged'));
    expect(await failure(session)).toContain('unplugged');
  });

  test('a throw from select fails the run, and not the emitter', async () => {
    const { session, burst } = await heard(t.u8, { select: (text) => JSON.parse(text) });
    burst(['{']);
    expect(await failure(session)).toContain('JSON');
  });

  test('a driver may reuse its object or its buffer', async () => {
    function* reusing(value, change) {
      for (const step of [1, 2]) yield change(step) && value;
    }
    const point = { x: 0 };
    const points = await heard(t.struct('Point', { x: t.u8 }));
    points.burst(reusing(point, (x) => Object.assign(point, { x })));
    const image = frame(0);
    const images = await heard(Frame);
    images.burst(reusing(image, (byte) => image.data.fill(byte)));
    await Promise.all([completes(points.session), completes(images.session)]);
    expect(points.seen).toEqual([{ x: 1 }, { x: 2 }]);
    expect(bytesOf(images.seen)).toEqual([[1], [2]]);
  });
});
