import {
  drainAll,
  hz,
  Input,
  latestWithin,
  ms,
  Output,
  onAligned,
  onClock,
  onEach,
  onTimer,
  skip,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { every, logged, Rig, when } from './fixtures/rig.ts';

test('two streams to be aligned, 1,000 s apart, are explained within a second', async () => {
  const rig = new Rig();
  const times = every(50, 1200);
  const sources = {
    left: rig.timed('a', times).out,
    right: rig.timed(
      'b',
      times.map((it) => [it + 1e6, it]),
    ).out,
  };
  rig.join('pair', sources, ({ left, right }) =>
    when(onAligned({ ports: [left, right], window: ms(5) })),
  );
  const { tokens, detail } = await rig.run();
  expect(tokens).toEqual(['RUNTIME_OPERATOR_STARVED']);
  expect(detail.message).toMatch(/pair\.right is stamped 1,?000 s ahead of pair\.left/);
});

test('an operator that skips every candidate is explained', async () => {
  const rig = new Rig();
  const times = every(50, 1200);
  const sources = {
    a: rig.timed('a', times).out,
    b: rig.timed(
      'b',
      times.map((it) => [it - 300, it]),
    ).out,
  };
  rig.join('j', sources, ({ a, b }) =>
    when(onEach(a))
      .input(b, latestWithin({ maxAge: ms(5) }))
      .onMissing(b, skip()),
  );
  expect((await rig.run()).detail.message).toMatch(/j\.b is TooStale.*300 ms behind j\.a/);
});

test.each([
  ['drives', ({ camera, imu }) => when(onEach(camera)).input(imu, latestWithin({ maxAge: ms(5) }))],
  ['is aligned', ({ camera, imu }) => when(onAligned({ ports: [camera, imu], window: ms(5) }))],
  [
    'is needed',
    ({ camera, imu }) =>
      when(onEach(imu))
        .input(camera, latestWithin({ maxAge: ms(5) }))
        .onMissing(camera, skip()),
  ],
])('a camera that %s is said to have paused, and not to be offset', async (_, contract) => {
  const rig = new Rig();
  const camera = rig.timed('camera', [0, 50, 4000]).out;
  rig.join('j', { camera, imu: rig.timed('imu', every(50, 4000)).out }, contract);
  const { tokens, detail } = await rig.run();
  expect(tokens).toEqual(['RUNTIME_OPERATOR_STARVED']);
  expect(detail.message).toMatch(/j\.camera has paused, while j\.imu goes on\.$/);
  expect(logged[0].text).toContain('If an input has paused');
});

test('a cycle of waits is found beside a monitor that keeps ticking', async () => {
  const rig = new Rig();
  const source = rig.counter('source');
  const rare = rig.slow('rare', source.out, 1, undefined, (value) => value % 100 === 99);
  rig.join('j', { a: rare.out, batch: [source.out, { queueDepth: 4 }] }, ({ a, batch }) =>
    when(onEach(a)).input(batch, drainAll()),
  );
  rig.op('monitor', () => ({}), { contract: () => when(onClock({ rate: hz(1) })) });
  const { tokens, detail } = await rig.run();
  expect(tokens).toEqual(['TEMPORAL_HISTORY_TOO_SHORT']);
  expect(detail.message).toMatch(/j\.batch was full at 4.*queueDepth: 151/);
});

/** A source whose one output fills `j.batch`, while `j` waits for what `between` makes of it. */
function nearDeadlock(between, late) {
  const rig = new Rig();
  const source = rig.timed('source', [0, 10, 20, 30]).out;
  const other = rig.op('other', () => ({ out: new Output(t.f64) }), {
    contract: () => when(onTimer()),
    start(ctx) {
      for (const time of [0, ...late]) ctx.wakeAt(ms(time));
      ctx.wakeAt(ms(100));
    },
    compute(ctx) {
      if (ctx.activationTime < ms(100)) return this.out.emit(0, ctx.activationTime);
    },
  });
  const { a, extra } = between(rig, source, other.out);
  const sources = { a, batch: [source, { queueDepth: 1 }], ...extra };
  rig.join('j', sources, (it) => {
    const contract = when(onEach(it.a)).input(it.batch, drainAll());
    return it.full ? contract.input(it.full, drainAll()) : contract;
  });
  return rig.run();
}

test.each([
  [
    'is aligned on a stream',
    (rig, source, other) => {
      const fields = () => ({ x: new Input(t.f64), y: new Input(t.f64), out: new Output(t.f64) });
      const pair = rig.op('pair', fields, {
        contract() {
          return when(onAligned({ ports: [this.x, this.y], window: ms(5) }));
        },
      });
      rig.graph.addFlow(source, pair.x);
      rig.graph.addFlow(other, pair.y);
      return { a: pair.out };
    },
  ],
  [
    'has a full output, and is driven by a stream',
    (rig, _, other) => {
      const fields = () => ({ in: new Input(t.f64), a: new Output(t.f64), b: new Output(t.f64) });
      const split = rig.op('split', fields, {
        compute() {
          return this.b.emit(0);
        },
      });
      rig.graph.addFlow(other, split.in);
      return { a: split.a, extra: { full: [split.b, { queueDepth: 1 }] } };
    },
  ],
])('an operator that %s ends the wait either way', async (_, between) => {
  expect(await nearDeadlock(between, [])).toMatchObject({ state: 'completed', tokens: [] });
  // No activation follows, so what the cycle drops is not needed.
  const { state, tokens, lost } = await nearDeadlock(between, [50]);
  expect([state, lost]).toEqual(['completed', 0]);
  expect(tokens).not.toContain('RUNTIME_DEADLOCK');
});

test('a timed source that is held is named, with the queue that holds it', async () => {
  const rig = new Rig();
  rig.slow('model', rig.timed('camera', [0, 10]).out, 1500, { queueDepth: 1 });
  expect(await rig.run()).toMatchObject({
    state: 'completed',
    tokens: ['RUNTIME_SOURCE_HELD'],
    detail: { message: expect.stringMatching(/camera.*model\.in/) },
  });
  expect(logged.map(({ level }) => level)).toEqual(['warn']);
});

test('a source that keeps simulated time from moving is named', async () => {
  const rig = new Rig();
  rig.counter('busy', 1_100_000);
  rig.timed('waiting', [5]);
  expect(await rig.run()).toMatchObject({
    tokens: ['RUNTIME_CLOCK_STALLED'],
    detail: { message: expect.stringMatching(/busy.*waiting/) },
  });
});
