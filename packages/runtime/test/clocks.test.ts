import {
  Input,
  latestWithin,
  ManualClock,
  ms,
  onClock,
  PlaybackClock,
  RealtimeClock,
  SimulatedClock,
  seconds,
  t,
} from '@hsdk/graph';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Rig, when } from './fixtures/rig.ts';

const STAMP = 1520531124150444163n;

/** Gives what `read` makes of the context, at each of `count` ticks. */
function ticking(clock, period, count, read) {
  const rig = new Rig(clock);
  const seen = [];
  rig.op('tick', () => ({}), {
    contract: () => when(onClock({ period })).completeAfter(count),
    compute: (ctx) => void seen.push(read(ctx)),
  });
  return { rig, seen };
}

test('a 19-digit stamp comes back unchanged, and the first one is the epoch', async () => {
  const { rig, seen } = ticking(new SimulatedClock(), ms(1), 1, ({ clock }) => [
    clock.fromEpochNs(STAMP),
    clock.toEpochNs(clock.fromEpochNs(STAMP + 1n)),
  ]);
  await rig.run();
  expect(seen).toEqual([[0, STAMP + 1n]]);
});

/** A stamp is converted on the default clock, and read back on another that has the same epoch. */
async function acrossClocks(clocks, isJoined = true) {
  const rig = new Rig(new RealtimeClock());
  const clock = rig.graph.addClock('other', new RealtimeClock());
  const seen = [];
  const source = rig.counter('source', 1, {
    compute(ctx) {
      return this.out.emit(0, ctx.clock.fromEpochNs(STAMP));
    },
  });
  const reader = rig.op('reader', () => ({ in: new Input(t.f64, { optional: true }) }), {
    contract() {
      const tick = when(onClock({ period: ms(1), clock })).completeAfter(1);
      return tick.input(this.in, latestWithin({ maxAge: seconds(1) }));
    },
    compute(ctx) {
      if (isJoined) seen.push(ctx.clock.toEpochNs(this.in.receive().unwrap().captureTime));
    },
  });
  if (isJoined) rig.graph.addFlow(source.out, reader.in);
  return { ...(await rig.run({ clocks })), seen };
}

test('clocks of one epoch that are replaced alike still share it', async () => {
  const { seen } = await acrossClocks({
    default: new SimulatedClock(),
    other: new SimulatedClock(),
  });
  expect(seen).toEqual([STAMP]);
});

test.each([undefined, new SimulatedClock({ epochNs: 1n })])(
  'a run may part clocks of one epoch only if no flow joins them: %o',
  async (other) => {
    const clocks = { default: new SimulatedClock(), ...(other && { other }) };
    const { tokens, detail } = await acrossClocks(clocks);
    expect(tokens).toEqual(['RUNTIME_CLOCK_BINDING_UNAVAILABLE']);
    expect(detail.message).toMatch(/source.out to reader.in .* 'default' and 'other'/);
    expect((await acrossClocks(clocks, false)).state).toBe('completed');
  },
);

test('epochNs sets the epoch', async () => {
  const { rig, seen } = ticking(new SimulatedClock({ epochNs: STAMP }), ms(1), 2, ({ clock }) =>
    clock.toEpochNs(clock.now()),
  );
  await rig.run();
  expect(seen).toEqual([STAMP, STAMP + 1_000_000n]);
});

test('a real-time clock counts from the wall time, and refuses an old stamp', async () => {
  const before = Date.now();
  const live = ticking(new RealtimeClock(), ms(1), 1, ({ clock }) =>
    Number(clock.toEpochNs(clock.now()) / 1_000_000n),
  );
  await live.rig.run();
  expect(live.seen[0]).toBeGreaterThan(before - 5);
  expect(live.seen[0]).toBeLessThan(Date.now() + 5);
  const old = ticking(new RealtimeClock(), ms(1), 1, ({ clock }) => clock.fromEpochNs(STAMP));
  expect((await old.rig.run()).detail.error.message).toContain('PlaybackClock');
});

test("a pause while the system's time is read does not shift the epoch", async () => {
  const now = Date.now;
  const live = ticking(
    new RealtimeClock(),
    ms(1),
    1,
    ({ clock }) => Number(clock.toEpochNs(clock.now()) / 1_000_000n) - now(),
  );
  const paused = vi.spyOn(Date, 'now').mockImplementation(() => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
    return now();
  });
  onTestFinished(() => paused.mockRestore());
  await live.rig.run();
  expect(live.seen[0]).toBeLessThan(5);
});

test('a PlaybackClock runs at its speed, and is never early', async () => {
  const began = performance.now();
  const { rig, seen } = ticking(
    new PlaybackClock({ speed: 10_000 }),
    seconds(200),
    3,
    (ctx) => ctx.clock.now() - ctx.activationTime,
  );
  await rig.run();
  expect(performance.now() - began).toBeGreaterThanOrEqual(40);
  expect(Math.min(...seen)).toBeGreaterThanOrEqual(0);
});

test('a ManualClock, given in place of a live one, moves only when it is advanced', async () => {
  const clock = new ManualClock();
  const { rig, seen } = ticking(new RealtimeClock(), ms(10), 3, (ctx) => ctx.activationTime / 1e6);
  const session = rig.start({ clocks: { default: clock } });
  await clock.advance(ms(9));
  expect(seen).toEqual([0]);
  await clock.advance(ms(1));
  expect(seen).toEqual([0, 10]);
  await clock.advance(ms(25));
  expect([await session.wait(), seen]).toEqual(['completed', [0, 10, 30]]);
});

test.each([
  ['simulated', new SimulatedClock(), ['slow', 'quick']],
  ['live', new RealtimeClock(), ['quick', 'slow']],
])(
  'on a %s clock, a promise holds the others back or lets them go on',
  async (_, clock, expected) => {
    const rig = new Rig(clock);
    const order = [];
    rig.counter('a', 1, {
      compute: () =>
        new Promise((resolve) => setTimeout(resolve, 20)).then(() => order.push('slow')),
    });
    rig.counter('b', 1, { compute: () => void order.push('quick') });
    await rig.run();
    expect(order).toEqual(expected);
  },
);
