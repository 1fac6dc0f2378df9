import { expect, test, vi } from 'vitest';
import { NodeAlarm } from '../dist/time/platform/node/alarm.js';

/** The waits that an alarm asks for, on a clock that only they and its spinning move. */
async function waitsOf(isListening: boolean, overrunMs: number, ticks: number) {
  let nowMs = 0;
  const waits: number[] = [];
  const lateness: number[] = [];
  let spunMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => {
    spunMs += 0.0005;
    nowMs += 0.0005;
    return nowMs;
  });
  vi.spyOn(Atomics, 'wait').mockImplementation((_cell, _index, _value, ms = 0) => {
    waits.push(ms + overrunMs);
    nowMs += ms + overrunMs;
    return 'timed-out';
  });
  let rung = () => {};
  const alarm = new NodeAlarm(
    () => rung(),
    () => isListening,
  );
  for (let tick = 1; tick <= ticks; tick++) {
    spunMs = 0;
    await new Promise<void>((resolve) => {
      rung = resolve;
      alarm.set(tick, true);
    });
    lateness.push(nowMs - tick);
  }
  vi.restoreAllMocks();
  return { waits, lateness, spunMs };
}

test('a thread that listens is held for a fraction of the way to a tick at a time', async () => {
  expect(Math.max(...(await waitsOf(true, 0.055, 3)).waits)).toBeLessThan(0.2);
  expect((await waitsOf(false, 0.055, 3)).waits).toHaveLength(3);
});

test.each([0.055, 0.12])('an alarm learns that waits overrun by %f ms', async (overrunMs) => {
  const { lateness, spunMs } = await waitsOf(false, overrunMs, 150);
  expect(Math.min(...lateness)).toBeGreaterThanOrEqual(0);
  expect(lateness.at(-1)).toBeLessThan(0.003);
  expect(spunMs).toBeLessThan(0.012);
});
