import { setTimeout } from 'node:timers/promises';
import type { RunStats } from '@hsdk/runtime';
import { beforeAll, describe, expect, test } from 'vitest';
import { seenOf, values } from './graphs/edges.js';
import { sharedWords, start, until } from './support.ts';

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

describe.each(['nothing', 'producers', 'consumers'])('edges, with %s on a worker', (moved) => {
  let seen: Record<string, { value: unknown; captureTime: number; sequence: number }[]>;
  let gated: RunStats;
  let final: RunStats;
  const valuesOf = (lane: string) => seen[lane].map(({ value }) => value);

  beforeAll(async () => {
    const words = sharedWords(32);
    const run = await start('edges', { moved, words }, { strict: true });
    const { session } = run;
    const reached = { held: 3, 'held-text': 5, burst: 2, refusing: 10, dropping: 20 };
    const expected = Object.entries({
      ...reached,
      'dropping-text': 20,
      'dropping-list': 20,
      'dropping-tensor': 20,
    });
    await until(() => {
      const { operators } = session.stats();
      const there = expected.every(([lane, n]) => operators[`${lane}-from`].activations >= n);
      return there || session.state !== 'running';
    });
    // Time for a producer to overrun its depth, if it is going to.
    await setTimeout(120);
    gated = session.stats();
    Atomics.store(words, 0, 1);
    expect([await session.wait(), session.diagnostics()]).toEqual(['completed', []]);
    seen = run.seen;
    final = session.stats();
  });

  test.each(Object.keys(values))('%s values keep their times and order', (lane) => {
    const sent = values[lane][1].map((value, sequence) => ({
      value: lane === 'f32' ? Math.fround(value) : value,
      captureTime: 1000 * sequence - 5,
      sequence,
    }));
    expect(seen[lane]).toStrictEqual(sent);
  });

  test('tensors keep their shapes and contents', () => {
    expect(valuesOf('tensor')).toEqual(
      range(50).map((n) => ({ shape: [1 + (n % 4), 2], last: n })),
    );
  });

  test('a blocking edge holds its producer at exactly its depth, and loses nothing', () => {
    expect(gated.outputs['held-from.out'].emitted).toBe(3);
    expect(gated.outputs['held-text-from.out'].emitted).toBe(5);
    expect(gated.operators['held-from'].state).toBe('held');
    expect(valuesOf('held')).toEqual(range(10));
    expect(final.inputs['held.in'].highWater).toBe(3);
  });

  test('a producer needs credit for all the emits of an activation', () => {
    expect(gated.outputs['burst-from.out'].emitted).toBe(4);
    expect(valuesOf('burst')).toEqual(range(8));
  });

  test('an output that refuses does so at the depth', () => {
    expect(valuesOf('refusing')).toEqual([0, 1]);
    expect(final.outputs['refusing-from.out']).toEqual({ emitted: 2, refused: 8 });
  });

  test('lists on a flow that drops arrive whole', () => {
    expect(valuesOf('dropping-list')).toEqual([0, 17, 18, 19].map(seenOf));
  });

  test.each(['dropping', 'dropping-text', 'dropping-tensor'])('%s keeps the newest', (lane) => {
    expect(seen[lane].map(({ sequence }) => sequence)).toEqual([0, 17, 18, 19]);
    const counts = { accepted: 20, delivered: 4, dropped: { overflow: 16 } };
    expect(final.inputs[`${lane}.in`]).toMatchObject(counts);
  });

  test('what is kept is what was sent', () => {
    expect(valuesOf('dropping')).toEqual([0, 17, 18, 19]);
    expect(valuesOf('dropping-text')[1]).toBe('17'.repeat(25));
    expect(valuesOf('dropping-tensor')[2]).toEqual({ shape: [3, 2], last: 18 });
  });

  test('a consumer that has finished blocks nobody', () => {
    const counts = { accepted: 100, delivered: 3, dropped: { unread: 97 } };
    expect(final.inputs['quitting.in']).toMatchObject(counts);
  });

  test('the counts add up at any time, and every tensor comes back', () => {
    for (const input of [gated, final].flatMap(({ inputs }) => Object.values(inputs))) {
      const dropped = Object.values(input.dropped).reduce((a, b) => a + b);
      expect(input.delivered + input.queued + dropped).toBe(input.accepted);
    }
    const pools = Object.values(final.outputs).flatMap(({ pool }) => pool ?? []);
    expect(pools.map(({ slots, available }) => slots - available)).toEqual([0, 0, 0]);
  });
});
