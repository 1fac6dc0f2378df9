import { drainAll, hz, latestWithin, ms, onAligned, onClock, onEach, skip } from '@hsdk/graph';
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

test('a deadlock is found beside a monitor that keeps ticking', async () => {
  const rig = new Rig();
  const source = rig.counter('source');
  const rare = rig.slow('rare', source.out, 1, undefined, (value) => value % 100 === 99);
  rig.join('j', { a: rare.out, batch: [source.out, { queueDepth: 4 }] }, ({ a, batch }) =>
    when(onEach(a)).input(batch, drainAll()),
  );
  rig.op('monitor', () => ({}), { contract: () => when(onClock({ rate: hz(1) })) });
  const { tokens, detail } = await rig.run();
  expect(tokens).toEqual(['RUNTIME_DEADLOCK']);
  expect(detail.message).toContain('source waits for room in j.batch');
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
