import { EventEmitter } from 'node:events';
import { fail } from '@hsdk/diagnostics';
import { SimulatedClock, t } from '@hsdk/graph';
import { callback, filter, fromEmitter, fromIterable, map } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import { describe, expect, test } from 'vitest';
import { chain, completes, failure, valuesOf } from './rig.ts';

const Anything = t.local('Anything');
const clock = new SimulatedClock();
const one = () => fromIterable(Anything, [{}]);
const run = (...classes) => runAsync(chain(clock, ...classes));

describe.each([
  ['an Error', () => new Error('disk full')],
  ['a failure', () => fail('Failure', 'disk full')],
])('%s fails the run', (_, make) => {
  test.each([
    ['callback', (fn) => [one(), callback(Anything, fn)]],
    ['map', (fn) => [one(), map(Anything, Anything, fn)]],
    ['filter', (fn) => [one(), filter(Anything, fn)]],
    ['fromIterable', (fn) => [fromIterable(Anything, fn)]],
  ])('from the function of %s, async or not', async (_, classes) => {
    expect(await failure(run(...classes(make)))).toContain('disk full');
    expect(await failure(run(...classes(async () => make())))).toContain('disk full');
  });

  test('from captureTime', async () => {
    const source = fromIterable(t.f64, [1], { captureTime: make });
    expect(await failure(run(source))).toContain('disk full');
  });

  test('from select', async () => {
    const emitter = new EventEmitter();
    emitter.on('newListener', () => queueMicrotask(() => emitter.emit('data', 1)));
    const source = fromEmitter(Anything, emitter, 'data', { select: make });
    expect(await failure(run(source))).toContain('disk full');
  });
});

test('other values with ok: false are data', async () => {
  const response = { ok: false, error: 'not found' };
  const respond = async () => response;
  await completes(run(one(), callback(Anything, respond)));
  const step = map(Anything, Anything, respond);
  expect(await valuesOf(clock, Anything, one(), step)).toEqual([response]);
});
