import {
  bracketedWindow,
  exact,
  hz,
  latestWithin,
  ManualClock,
  ms,
  nearestWithin,
  ns,
  Output,
  onClock,
  onEach,
  onTimer,
  onWindow,
  RealtimeClock,
  SimulatedClock,
  seconds,
  t,
} from '@hsdk/graph';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Rig, turn, when } from '../fixtures/rig.ts';

const DAY = 86_400e9;
/** From here on, a time is a multiple of 2 ns. It is a little over 104 days. */
const EDGE = 2 ** 53;
const STAMP = 1520531124150444163n;

/** Emits each of some times, from `base` on, as its own value. */
function source(rig, name, base, times) {
  return rig.op(name, () => ({ out: new Output(t.f64) }), {
    contract: () => when(onTimer()),
    start(ctx) {
      for (const time of times) ctx.wakeAt(base + time);
    },
    compute(ctx) {
      return this.out.emit(ctx.activationTime - base);
    },
  }).out;
}

/** Notes the times of some ticks, having slept through those before `from`. */
function ticker(rig, name, trigger, from, count) {
  const times = [];
  rig.op(name, () => ({}), {
    contract: () => when(onClock(trigger)).completeAfter(count + 1),
    compute(ctx) {
      if (ctx.activationTime < from - seconds(1)) return ctx.sleep(from - ctx.clock.now());
      times.push(ctx.activationTime);
    },
  });
  return times;
}

describe.each([
  ['60 days', 60 * DAY],
  ['2^53 ns', EDGE - 32],
  ['200 days', 200 * DAY],
  ['200 days and 2 ns', 200 * DAY + 2],
  ['400 days', 400 * DAY],
])('a simulated run after %s', (_, base) => {
  test('ticks at the nearest time to each multiple of its period', async () => {
    const rig = new Rig();
    const rates = [7, 10, 30, 22.5];
    const ticks = rates.map((it) => ticker(rig, `at${it * 100}`, { rate: hz(it) }, base, 40));
    const odd = ticker(rig, 'odd', { period: ns(16_666_667), startAt: 3 }, base, 40);
    await rig.run();
    for (const [index, rate] of rates.entries()) {
      const first = BigInt(Math.round((ticks[index][0] / 1e9) * rate));
      const centi = BigInt(Math.round(rate * 100));
      const due = (_, k) => Number(((first + BigInt(k)) * 200_000_000_000n + centi) / (2n * centi));
      expect(ticks[index], `${rate} Hz`).toEqual(Array.from({ length: 40 }, due));
    }
    const first = BigInt(Math.round(odd[0] / 16_666_667));
    expect(odd).toEqual(odd.map((_, k) => Number(3n + (first + BigInt(k)) * 16_666_667n)));
  });

  test.each([
    ['exact', exact()],
    ['latestWithin', latestWithin({ maxAge: ns(79_999) })],
    ['nearestWithin', nearestWithin({ maxSkew: ns(159_999) })],
    ['bracketedWindow', bracketedWindow()],
  ])('selects by %s as it does at the start', async (name, selector) => {
    const spaced = (...steps) => steps.map((step) => step * 10_000);
    const rowsFrom = async (start) => {
      const rig = new Rig();
      const port = name === 'bracketedWindow' ? 'batch' : 'side';
      const sources = {
        anchor: source(rig, 'a', start, spaced(8, 16, 28, 40, 44, 56, 80)),
        [port]: [
          source(rig, 'b', start, spaced(0, 16, 16, 24, 32, 40, 48, 64, 96)),
          { queueDepth: 7 },
        ],
      };
      const contract = (op) =>
        when(onWindow({ anchor: op.anchor, maxWait: ns(120_000) })).input(op[port], selector);
      const rows = rig.join('j', sources, contract, (ctx) => ({ at: ctx.clock.now() - start }));
      return [rows, (await rig.run()).tokens];
    };
    const early = await rowsFrom(0);
    expect(early[0]).toHaveLength(7);
    expect(await rowsFrom(base)).toEqual(early);
  });

  test('picks the newest of equal stamps from a mailbox', async () => {
    const rig = new Rig();
    const mailbox = [source(rig, 'b', base, [0, 0]), { queueDepth: 1, queuePolicy: 'dropOldest' }];
    const rows = rig.join('j', { a: source(rig, 'a', base, [8]), b: mailbox }, ({ a, b }) =>
      when(onEach(a)).input(b, latestWithin({ maxAge: ms(1) })),
    );
    await rig.run();
    expect(rows).toEqual([{ a: 8, b: 0 }]);
  });

  test('names a source that is held', async () => {
    const rig = new Rig();
    rig.slow('model', source(rig, 'camera', base, [0, 8]), 1500, { queueDepth: 1 });
    expect((await rig.run()).tokens).toEqual(['RUNTIME_SOURCE_HELD']);
  });
});

test('a duration of 200 days leaves out the tick at its very end', async () => {
  const rig = new Rig();
  rig.op('daily', () => ({}), { contract: () => when(onClock({ period: DAY })) });
  const { state, operators } = await rig.run({ duration: 200 * DAY });
  expect([state, operators.daily.activations]).toEqual(['requestedCompleted', 200]);
});

test('a stamp of day 200 comes back within a nanosecond', async () => {
  const rig = new Rig(new SimulatedClock({ epochNs: STAMP }));
  const stamps = [0n, 1n, 2n].map((it) => STAMP + BigInt(200 * DAY) + it);
  const roundTrip = ({ clock }) => ({
    errors: stamps.map((it) => Math.abs(Number(clock.toEpochNs(clock.fromEpochNs(it)) - it))),
  });
  const rows = rig.join(
    'j',
    { a: source(rig, 'a', 200 * DAY, [0]) },
    ({ a }) => when(onEach(a)),
    roundTrip,
  );
  await rig.run();
  expect(rows[0].errors).toEqual([0, 1, 0]);
});

test('a manual clock does not drift by steps that it must round', async () => {
  const clock = new ManualClock();
  const rig = new Rig(clock);
  const rows = rig.collect('sink', source(rig, 'a', 200 * DAY, [20]));
  const session = rig.start({ clocks: { default: clock } });
  await clock.advance(200 * DAY);
  for (let step = 0; step < 18; step++) await clock.advance(ns(1));
  expect(rows).toEqual([]);
  for (let step = 0; step < 2; step++) await clock.advance(ns(1));
  expect([await session.wait(), rows]).toEqual(['completed', [20]]);
});

describe('on the wall clock', () => {
  /** Gives the function that moves the system's clocks and timers on, as if by a long wait. */
  function skipper() {
    const now = performance.now.bind(performance);
    let skippedMs = 0;
    const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + skippedMs);
    onTestFinished(() => spy.mockRestore());
    return (time) => {
      skippedMs += time / 1e6;
    };
  }

  test.each([EDGE - ms(5), 200 * DAY])('ticks stay on their times after %d ns', async (age) => {
    const skip = skipper();
    const rig = new Rig(new RealtimeClock());
    const ticks = [];
    rig.op('tick', () => ({}), {
      contract: () => when(onClock({ period: ms(1), startAt: 0 })).completeAfter(12),
      compute({ activationTime: time, clock }) {
        if (ticks.push({ time, lateness: clock.now() - time }) === 1) skip(age - clock.now());
      },
    });
    const { operators } = await rig.run();
    const last = ticks.at(-1).time;
    expect(last).toBeGreaterThan(age + ms(5));
    expect(ticks.filter(({ time, lateness }) => time % ms(1) !== 0 || lateness < 0)).toEqual([]);
    expect(operators.tick.missedTicks + 11).toBe(last / ms(1));
  });

  test.each(['start', 'compute', 'duration'])(
    'a wait of 60 days in %s takes them all',
    async (where) => {
      vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
      onTestFinished(() => vi.useRealTimers());
      const skip = skipper();
      const rig = new Rig(new RealtimeClock());
      const wait = (ctx) => ctx.sleep(where === 'duration' ? 100 * DAY : 60 * DAY);
      rig.counter('a', 1, { [where === 'start' ? 'start' : 'compute']: wait });
      const session = rig.start({ duration: (where === 'duration' ? 60 : 100) * DAY });
      const stateAfter = async (days) => {
        for (let day = 0; day < days; day++) {
          await turn();
          skip(DAY);
          await vi.advanceTimersByTimeAsync(DAY / 1e6);
        }
        return session.state;
      };
      expect(await stateAfter(59)).toBe('running');
      expect(await stateAfter(4)).toBe(where === 'duration' ? 'requestedCompleted' : 'completed');
    },
  );
});
