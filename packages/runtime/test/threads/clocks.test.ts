import { expect, test } from 'vitest';
import { finish } from './support.ts';

test.each([false, true])('threads share ticks and an epoch (playback: %s)', async (playback) => {
  const { seen } = await finish('clocks', { playback });
  const [{ phase, epochNs, stamp }] = seen.here;
  const reading = { phase, epochNs, stamp, early: false };
  expect(seen.here).toEqual(Array(20).fill(reading));
  expect(seen.there).toEqual(Array(20).fill({ ...reading, stamp: playback ? stamp + 5 : 0 }));
});
