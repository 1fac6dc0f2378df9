import { expect, test } from 'vitest';
import { StreamClock } from '../src/decode/stream-clock.ts';

const GAP = 40e6;

test.each([-1e-4, 0, 1e-4])(
  "a day of frames on a clock that is off by %f stays near the run's",
  (drift) => {
    const clock = new StreamClock();
    let worst = 0;
    for (let i = 0; i < 25 * 86_400; i++) {
      const captured = 5e9 + Math.round(i * GAP * (1 + drift));
      const jitter = (i % 7) * 3e6;
      worst = Math.max(worst, Math.abs(clock.place(i * GAP, captured + jitter) - captured));
    }
    expect(worst).toBeLessThan(0.1e6);
  },
);

test('stamps that repeat or step back still give rising times', () => {
  const clock = new StreamClock();
  const arrivals = [
    [900, 1000],
    [900, 1010],
    [940, 1050],
    [0, 1090],
    [40, 1135],
  ];
  expect(arrivals.map(([stamp, now]) => clock.place(stamp, now))).toEqual([
    1000, 1001, 1040, 1090, 1130,
  ]);
});
