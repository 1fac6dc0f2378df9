import { expect, test } from 'vitest';
import { finish } from './support.ts';

test.each([
  { playback: false, days: 0 },
  { playback: true, days: 0 },
  { playback: false, days: 200 },
])('threads share ticks and an epoch: %o', async ({ playback, days }) => {
  const { seen } = await finish('clocks', { playback, ns: days * 86_400e9 });
  const [{ phase, epochNs, stamp }] = seen.here;
  const reading = { phase, epochNs, stamp, early: false, aged: true };
  expect(seen.here).toEqual(Array(20).fill(reading));
  expect(seen.there).toEqual(Array(20).fill({ ...reading, stamp: playback ? stamp + 5 : 0 }));
});
