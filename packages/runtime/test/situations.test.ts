import {
  drainAll,
  exact,
  hz,
  Input,
  latestWithin,
  ms,
  Output,
  onAligned,
  onClock,
  onEach,
  onTimer,
  onWindow,
  seconds,
  t,
} from '@hsdk/graph';
import { expect, test } from 'vitest';
import { every, Rig, when } from './fixtures/rig.ts';

const Frame = t.tensor({ dtype: 'f64', shape: [1] });
const recent = (maxAge) => latestWithin({ maxAge: ms(maxAge) });

/** One source with an output for each stream of stamps. `frame` carries tensors, and `imu` may lag. */
function recorder(rig, streams, imuLag = 0) {
  const events = Object.entries(streams)
    .flatMap(([port, stamps]) =>
      stamps.map((stamp) => ({ port, stamp, at: port === 'imu' ? stamp + imuLag : stamp })),
    )
    .sort((a, b) => a.at - b.at);
  const ports = () =>
    Object.fromEntries(
      Object.keys(streams).map((it) => [it, new Output(it === 'frame' ? Frame : t.f64)]),
    );
  let next = 0;
  return rig.op('recorder', ports, {
    contract: () => when(onTimer()),
    start: (ctx) => events.map(({ at }) => ctx.wakeAt(ms(at))),
    compute() {
      const { port, stamp } = events[next++];
      if (port !== 'frame') return this[port].emit(stamp, ms(stamp));
      const loan = this.frame.allocateTensor().unwrap();
      loan.data[0] = stamp;
      return this.frame.emit(loan, ms(stamp));
    },
  });
}

test('an overlay shows all of 10 frames, of which 2 have a detection', async () => {
  const rig = new Rig();
  const frames = rig.timed('camera', every(50, 500));
  const found = rig.slow('detector', frames.out, 10, undefined, (it) => it === 100 || it === 300);
  const rows = rig.join(
    'overlay',
    { a: frames.out, b: found.out },
    ({ a, b }) => when(onWindow({ anchor: a, maxWait: ms(30) })).input(b, exact()),
    (_, { b }) => ({ state: b.state }),
  );
  await rig.run();
  expect(rows.map(({ b, state }) => (state === 'absent' ? '-' : b)).join(' ')).toBe(
    '- - 100 - - - 300 - - -',
  );
});

test('a 200 ms model behind a mailbox holds up no frame, and falls no further behind', async () => {
  const rig = new Rig();
  const frames = rig.timed('camera', every(33, 9900));
  const model = rig.slow('model', frames.out, 200, { queueDepth: 1, queuePolicy: 'dropOldest' });
  const rows = rig.join(
    'show',
    { a: frames.out, b: model.out },
    ({ a, b }) => when(onEach(a)).input(b, recent(1000)),
    (ctx) => ({ at: ctx.clock.now() / 1e6 }),
  );
  await rig.run();
  expect(rows.map(({ at }) => at)).toEqual(every(33, 9900));
  expect(Math.max(...rows.slice(7).map(({ a, b }) => a - b))).toBeLessThanOrEqual(2 * 200 + 33);
});

test.each(['ends', 'polls in vain', 'sleeps', 'is one eye of a pair'])(
  'a control loop misses no IMU sample when the camera %s',
  async (fate) => {
    const rig = new Rig();
    const camera = rig.op('camera', () => ({ out: new Output(t.f64) }), {
      contract: () => when(onClock({ period: ms(50) })).completeAfter(fate === 'ends' ? 5 : 220),
      compute(ctx) {
        if (ctx.activationTime < ms(250)) return this.out.emit(0);
        if (fate === 'sleeps') return ctx.sleep(seconds(60)).then(() => ctx.complete());
      },
    });
    const imu = rig.timed('imu', every(1, 11_000), { rate: hz(1000) });
    const sources = { a: camera.out, imu: imu.out };
    const stereo = fate === 'is one eye of a pair';
    if (stereo) sources.b = rig.timed('other', every(50, 11_000)).out;
    rig.join('fusion', sources, ({ a, b, imu }) =>
      when(stereo ? onAligned({ ports: [a, b], window: ms(5) }) : onEach(a)).input(imu, recent(5)),
    );
    const rows = rig.join(
      'control',
      { a: imu.out },
      ({ a }) => when(onEach(a)),
      (ctx) => ({ at: ctx.clock.now() / 1e6 }),
    );
    expect((await rig.run()).state).toBe('completed');
    expect(rows).toEqual(every(1, 11_000).map((it) => ({ a: it, at: it })));
  },
);

test.each([
  ['the camera has a 2 s gap', (it) => it < 1000 || it > 3000, 0],
  ['the camera starts 5 s late', (it) => it >= 5000, 0],
  ['the IMU is logged 150 ms late', () => true, 150],
])('one source of camera and IMU loses nothing when %s', async (_, keeps, lag) => {
  const rig = new Rig();
  const { camera, imu } = recorder(
    rig,
    { imu: every(1, 6001), camera: every(50, 6001).filter(keeps) },
    lag,
  );
  const rows = rig.join('fusion', { a: camera, batch: imu }, ({ a, batch }) =>
    when(lag ? onWindow({ anchor: a, maxWait: ms(200) }) : onEach(a)).input(batch, drainAll()),
  );
  expect((await rig.run()).state).toBe('completed');
  expect(rows.flatMap(({ batch }) => batch)).toEqual(every(1, 6001));
});

test('tensor frames in a gap of the poses are counted', async () => {
  const rig = new Rig();
  const poses = every(25, 2000).filter((it) => it < 500 || it >= 1000);
  const { frame, pose } = recorder(rig, { frame: every(25, 2000), pose: poses });
  const rows = rig.join('j', { a: [frame, undefined, Frame], b: pose }, ({ a, b }) =>
    when(onAligned({ ports: [a, b], window: ms(5) })),
  );
  const { state, inputs } = await rig.run();
  expect([state, inputs['j.a'].dropped.unmatched + inputs['j.a'].dropped.rolled]).toEqual([
    'completed',
    20,
  ]);
  expect(rows).toEqual(poses.map((it) => ({ a: it, b: it })));
});

test('every detection of a 60 ms detector finds its 20 Hz tensor frame', async () => {
  const rig = new Rig();
  const { frame } = recorder(rig, { frame: every(50, 10_000) });
  const detector = rig.op('detector', () => ({ in: new Input(Frame), out: new Output(t.f64) }), {
    async compute(ctx) {
      await ctx.sleep(ms(60));
      return this.out.emit(this.in.receiveData().unwrap().data[0]);
    },
  });
  rig.graph.addFlow(frame, detector.in);
  const rows = rig.join('overlay', { a: detector.out, b: [frame, undefined, Frame] }, ({ a, b }) =>
    when(onEach(a)).input(b, exact()),
  );
  await rig.run();
  expect(rows).toEqual(every(50, 10_000).map((it) => ({ a: it, b: it })));
});
