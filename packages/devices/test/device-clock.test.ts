import { deviceClock } from '@hsdk/devices';
import { hz, ms, seconds, us } from '@hsdk/graph';
import { expect, test } from 'vitest';

const LEAST_DELAY = ms(3);

/** The worst error at 100 Hz from `from` seconds on. `change` may alter or withhold a reading. */
function worstError(options) {
  const {
    bits = 32,
    tick = us(1),
    drift = 1e-4,
    length = 60,
    from = 10,
    change,
    seed = 1,
  } = options;
  let state = Math.imul(seed, 0x9e3779b1);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const clock = deviceClock({ bits, tick });
  const tickNs = tick.hz ? 1e9 / tick.hz : tick;
  let [now, last, worst] = [0, 0, 0];
  for (let i = 0; i < length * 100; i++) {
    const truth = seconds(5) + i * ms(10);
    const ticks = Math.floor((i * ms(10) * (1 + drift)) / tickNs);
    const reading = { at: i / 100, ticks, arrival: truth + LEAST_DELAY + random() * ms(20) };
    change?.(reading);
    if (reading.isLost) continue;
    now = Math.max(now, Math.round(reading.arrival));
    const counter = BigInt.asUintN(bits, BigInt(reading.ticks) - 3_000_000n);
    const time = clock.captureTime(bits > 52 ? counter : Number(counter), now);
    if (time < last || time > now) throw new Error(`${time} is not from ${last} to ${now}`);
    last = time;
    if (reading.at >= from) worst = Math.max(worst, Math.abs(time - truth - LEAST_DELAY));
  }
  return worst;
}

test.each([-1e-4, 0, 1e-4])('a drift of %f is within 1 ms after ten seconds', (drift) => {
  for (let seed = 0; seed < 40; seed++) {
    expect(worstError({ drift, seed, length: 20 })).toBeLessThan(ms(1));
  }
  expect(worstError({ drift, length: 3600 })).toBeLessThan(ms(1));
});

test.each([
  { bits: 16, tick: us(1) },
  { bits: 16, tick: hz(32_768) },
  { bits: 24, tick: us(25), drift: -0.02 },
  { bits: 24, tick: us(25), drift: 0.02 },
  { bits: 64, tick: us(1) },
])('so is %o', (options) => {
  expect(worstError(options)).toBeLessThan(ms(1));
});

const during = (start, end, change) => (it) => it.at >= start && it.at < end && change(it);
const lose = (it) => Object.assign(it, { isLost: true });

test('a silence of many wraps loses no time', () => {
  expect(worstError({ bits: 16, change: during(20, 23, lose) })).toBeLessThan(ms(1));
});

test('a backlog keeps its own times', () => {
  const change = during(20, 35, (it) => Object.assign(it, { arrival: seconds(40) }));
  expect(worstError({ change })).toBeLessThan(ms(1));
});

test('a backlog at the start is forgotten', () => {
  const change = during(0, 2, (it) => Object.assign(it, { arrival: seconds(7.01) }));
  expect(worstError({ change })).toBeLessThan(ms(1));
});

test('one wild reading does not disturb the others', () => {
  const change = during(20, 20.005, (it) => Object.assign(it, { ticks: 123_456_789 }));
  expect(worstError({ change, from: 20.03 })).toBeLessThan(ms(1));
});

test.each([
  ['to an earlier count', 0],
  ['to a later count', 2e9],
  ['to a count a little behind', 21e6],
])('a restart %s is followed', (_, first) => {
  const change = (it) => {
    if (it.at >= 22) it.ticks += first - 22e6;
    else if (it.at >= 20) lose(it);
  };
  expect(worstError({ change, from: 22 })).toBeLessThan(ms(21));
  expect(worstError({ change, from: 32 })).toBeLessThan(ms(1));
});

test('a counter that has paused is followed after a second', () => {
  const change = (it) =>
    it.at >= 20 && Object.assign(it, { ticks: Math.max(20e6, it.ticks - 5e5) });
  expect(worstError({ change, from: 22 })).toBeLessThan(ms(21));
});

test.each([Number.NaN, 1.5, 256, undefined])('%s is no reading of 8 bits', (counter) => {
  const clock = deviceClock({ bits: 8, tick: ms(1) });
  expect(() => clock.captureTime(counter, 0)).toThrow(/an integer of 8 bits/);
});
