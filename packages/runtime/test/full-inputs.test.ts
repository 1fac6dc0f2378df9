import {
  drainAll,
  exact,
  hz,
  Inbox,
  Input,
  latestWithin,
  ms,
  Output,
  onAligned,
  onClock,
  onEach,
  onNotified,
  onReady,
  onTimer,
  onWindow,
  seconds,
  skip,
  t,
} from '@hsdk/graph';
import { describe, expect, test } from 'vitest';
import { every, Rig, when } from './fixtures/rig.ts';

const Frame = t.tensor({ dtype: 'f64', shape: [1] });
const PLACES = { queueDepth: 43 };
const aligned = ({ a, b }) => when(onAligned({ ports: [a, b], window: 0 }));
const exactly = ({ a, b }) => when(onEach(a)).input(b, exact()).onMissing(b, skip());
const now = (ctx) => ({ at: ctx.clock.now() / 1e6 });
const pairs = (times) => times.map((it) => ({ a: it, b: it }));

function emitStamp(out, stamp) {
  if (out.type !== Frame) return out.emit(stamp, ms(stamp));
  const loan = out.allocateTensor().unwrap();
  loan.data[0] = stamp;
  return out.emit(loan, ms(stamp));
}

/** A source of its own stamps, `step` ms apart, whose flows have the given pacing. */
function source(rig, name, pacing, step, end, type = t.f64, quietFrom = end) {
  const times = every(step, end);
  const triggers = { unpaced: onReady(), paced: onTimer(), live: onClock({ period: ms(step) }) };
  return rig.op(name, () => ({ out: new Output(type), next: 0 }), {
    contract: () => when(triggers[pacing]).completeAfter(times.length),
    start(ctx) {
      if (pacing === 'paced') for (const time of times) ctx.wakeAt(ms(time));
    },
    compute() {
      const stamp = times[this.next++];
      if (stamp < quietFrom) return emitStamp(this.out, stamp);
    },
  }).out;
}

/** Answers each sample with its stamp, after `delay(index)` ms, and `batch` of them at once. */
function model(rig, from, { type = t.f64, delay = () => 0, batch = 1, flow } = {}) {
  const out = () => new Output(t.f64, { maxEmitsPerCompute: batch });
  const op = rig.op('model', () => ({ in: new Input(type), out: out(), held: [], runs: 0 }), {
    async compute(ctx) {
      await ctx.sleep(ms(delay(this.runs++)));
      if (this.held.push(ctx.activationTime / 1e6) < batch) return;
      for (const stamp of this.held.splice(0)) emitStamp(this.out, stamp).unwrap();
    },
  });
  rig.graph.addFlow(from, op.in, flow);
  return op.out;
}

/** Gives a row for each sample of an output, with when it came. */
const viewer = (rig, from, type) =>
  rig.join('viewer', { a: [from, undefined, type] }, ({ a }) => when(onEach(a)), now);
const onTime = (step, end) => every(step, end).map((it) => ({ a: it, at: it }));

describe('default depths', () => {
  test.each(['unpaced', 'paced', 'live'])(
    'a model that takes 16 %s frames at once has every result joined',
    async (pacing) => {
      const rig = new Rig();
      const frames = source(rig, 'camera', pacing, 25, 1200, Frame);
      const results = model(rig, frames, { type: Frame, batch: 16 });
      const rows = rig.join('j', { a: results, b: [frames, undefined, Frame] }, aligned);
      expect(await rig.run()).toMatchObject({ state: 'completed', lost: 0 });
      expect(rows).toEqual(pairs(every(25, 1200)));
    },
  );

  test('results that come two seconds after their frames all find them', async () => {
    const rig = new Rig();
    const late = every(33, 1980).map((it) => [it, it + 2000]);
    const frames = source(rig, 'camera', 'paced', 33, 1980, Frame);
    const sources = { a: rig.timed('detector', late).out, b: [frames, undefined, Frame] };
    const rows = rig.join('j', sources, exactly);
    expect(await rig.run()).toMatchObject({ state: 'completed', lost: 0 });
    expect(rows).toEqual(pairs(every(33, 1980)));
  });

  test('a slow model behind a mailbox has each result joined, and holds up no viewer', async () => {
    const rig = new Rig();
    const frames = source(rig, 'camera', 'live', 25, 6000, Frame);
    const flow = { queueDepth: 1, queuePolicy: 'dropOldest' };
    const results = model(rig, frames, { type: Frame, delay: () => 300, flow });
    const rows = rig.join('j', { a: results, b: [frames, undefined, Frame] }, aligned);
    const seen = viewer(rig, frames, Frame);
    const { outputs } = await rig.run();
    expect(seen).toEqual(onTime(25, 6000));
    expect(rows).toHaveLength(outputs['model.out'].emitted);
  });

  /** A join that takes 100 ms, and gives the age of each candidate. */
  function slowJoin(rig, type, pacing, flow, trigger) {
    const ages = [];
    const op = rig.op('j', () => ({ a: new Input(type), b: new Input(type) }), {
      contract() {
        return trigger(this);
      },
      compute(ctx) {
        ages.push((ctx.clock.now() - ctx.activationTime) / 1e6);
        return ctx.sleep(ms(100));
      },
    });
    for (const name of 'ab')
      rig.graph.addFlow(source(rig, name, pacing, 25, 5000, type), op[name], flow);
    return ages;
  }
  const triggers = [
    ['sets', aligned],
    ['anchors', ({ a, b }) => when(onWindow({ anchor: a, maxWait: seconds(1) })).input(b, exact())],
  ];

  test.each(triggers)('dropOldest flows keep the two newest %s', async (_, trigger) => {
    const rig = new Rig();
    const ages = slowJoin(rig, t.f64, 'paced', { queuePolicy: 'dropOldest' }, trigger);
    const { inputs } = await rig.run();
    expect(Math.max(...ages.slice(0, -2))).toBeLessThanOrEqual(50);
    expect(inputs['j.a'].lost).toBe(200 - ages.length);
  });

  test.each(triggers)(
    'blocking flows of tensors hold their producer at eight %s',
    async (_, trigger) => {
      const rig = new Rig();
      const ages = slowJoin(rig, Frame, 'paced', undefined, trigger);
      const { inputs, lost } = await rig.run();
      expect([ages.length, lost]).toEqual([200, 0]);
      // The eight that wait, and the one in use.
      expect(inputs['j.a'].highWater).toBeLessThanOrEqual(9);
    },
  );

  test('a history of tensors keeps few while its driver keeps up', async () => {
    const rig = new Rig();
    const frames = source(rig, 'camera', 'live', 25, 5000, Frame);
    rig.join(
      'j',
      { a: source(rig, 'driver', 'live', 25, 5000), b: [frames, undefined, Frame] },
      exactly,
    );
    expect((await rig.run()).inputs['j.b'].highWater).toBe(9);
  });
});

describe('paced flows', () => {
  test('an event every 4 s finds its frame, and the viewer is never late', async () => {
    const rig = new Rig();
    const frames = source(rig, 'file', 'paced', 25, 12_100);
    const sources = { a: rig.timed('events', [4000, 8000, 12_000]).out, b: [frames, PLACES] };
    const rows = rig.join('j', sources, ({ a, b }) =>
      when(onEach(a)).input(b, latestWithin({ maxAge: ms(50) })),
    );
    const seen = viewer(rig, frames);
    expect((await rig.run()).lost).toBe(0);
    expect([rows, seen]).toEqual([pairs([4000, 8000, 12_000]), onTime(25, 12_100)]);
  });

  test.each([
    ['whose first run takes 6 s', (run) => (run === 0 ? 6000 : 0), aligned],
    ['that always takes 200 ms', () => 200, exactly],
  ])('two files are joined whole behind a model %s', async (_, delay, contract) => {
    const rig = new Rig();
    const results = model(rig, source(rig, 'left', 'paced', 25, 9000), { delay });
    const right = source(rig, 'right', 'paced', 25, 9000);
    const rows = rig.join('j', { a: results, b: [right, PLACES] }, contract);
    expect(await rig.run()).toMatchObject({ state: 'completed', lost: 0 });
    expect(rows).toEqual(pairs(every(25, 9000)));
  });

  test('a needed sample fails the run, and the depth that it names gives the whole result', async () => {
    async function attempt(queueDepth) {
      const rig = new Rig();
      const delay = (run) => (run === 0 ? 6000 : 0);
      const results = model(rig, source(rig, 'left', 'paced', 25, 9000), { delay });
      const right = source(rig, 'right', 'paced', 25, 9000);
      const rows = rig.join('j', { a: results, b: [right, { queueDepth }] }, exactly);
      return { rows, ...(await rig.run()) };
    }
    const { state, rows, records } = await attempt(43);
    const error = records.find(({ severity }) => severity === 'error');
    expect([state, rows, error.token]).toEqual(['failed', [], 'TEMPORAL_HISTORY_TOO_SHORT']);
    expect((await attempt(error.required)).rows).toEqual(pairs(every(25, 9000)));
  });
});

describe('one file that feeds a detector and the join after it', () => {
  async function attempt(contract, queueDepth, make) {
    const rig = new Rig();
    const frames = source(rig, 'file', 'unpaced', 25, 4800);
    const rows = rig.join('j', { a: make(rig, frames), b: [frames, { queueDepth }] }, contract);
    return { rows, ...(await rig.run()) };
  }
  const contracts = [
    ['onAligned', aligned],
    ['exact()', exactly],
  ];

  test.each(contracts)('loses nothing under %s if detections are rare', async (_, contract) => {
    const rare = (rig, frames) =>
      rig.slow('rare', frames, 5, undefined, (it) => it % 1500 === 0).out;
    const { rows, state, lost, notNeeded } = await attempt(contract, 8, rare);
    expect([rows, state, lost, notNeeded]).toEqual([
      pairs([0, 1500, 3000, 4500]),
      'completed',
      0,
      188,
    ]);
  });

  test.each(contracts)(
    'fails under %s if a batch is larger than the depth',
    async (_, contract) => {
      const batched = (rig, frames) => model(rig, frames, { batch: 16 });
      const { rows, state, records } = await attempt(contract, 8, batched);
      expect([rows, state]).toEqual([[], 'failed']);
      expect((await attempt(contract, records[0].required, batched)).rows).toHaveLength(192);
    },
  );

  async function windowed(queueDepth, make) {
    const rig = new Rig();
    const frames = source(rig, 'file', 'unpaced', 25, 4800);
    const rows = rig.join('j', { a: [frames, { queueDepth }], b: make(rig, frames) }, ({ a, b }) =>
      when(onWindow({ anchor: a, maxWait: seconds(1) }))
        .input(b, exact())
        .onMissing(b, skip()),
    );
    return { rows, ...(await rig.run()) };
  }

  test('fails if a full anchor keeps a batch from filling', async () => {
    const batched = (rig, frames) => model(rig, frames, { batch: 16 });
    const { state, records } = await windowed(4, batched);
    expect([state, records.at(-1).token]).toEqual(['failed', 'TEMPORAL_HISTORY_TOO_SHORT']);
    expect((await windowed(records.at(-1).required, batched)).rows).toHaveLength(192);
  });

  test('lets a full anchor time out if detections are rare', async () => {
    const rare = (rig, frames) =>
      rig.slow('rare', frames, 5, undefined, (it) => it % 1500 === 0).out;
    const { rows, state, lost } = await windowed(4, rare);
    expect([rows, state, lost]).toEqual([pairs([0, 1500, 3000, 4500]), 'completed', 0]);
  });
});

describe.each([undefined, 1, 8])('one wild stamp in a file, at depth %s', (queueDepth) => {
  const cases = [9000, -9000, 500].flatMap((error) => [0, 5].map((delay) => [error, delay]));

  test.each(cases)('costs one pair if it is %i ms off and takes %i ms', async (error, delay) => {
    const rig = new Rig();
    const right = rig.op('right', () => ({ out: new Output(t.f64), next: 0 }), {
      contract: () => when(onReady()).completeAfter(480),
      async compute(ctx) {
        const stamp = 25 * this.next++;
        if (delay > 0) await ctx.sleep(ms(delay));
        return emitStamp(this.out, stamp === 1000 ? stamp + error : stamp);
      },
    });
    const left = source(rig, 'left', 'unpaced', 25, 12_000);
    const flows = { a: [left, { queueDepth }], b: [right.out, { queueDepth }] };
    const rows = rig.join('j', flows, aligned);
    expect((await rig.run()).tokens).toEqual([]);
    expect(rows).toEqual(pairs(every(25, 12_000).filter((it) => it !== 1000)));
  });
});

describe('a dead partner', () => {
  test.each(['paced', 'live'])(
    'of a drained %s IMU takes nothing from its controller',
    async (pacing) => {
      const rig = new Rig();
      const imu = source(rig, 'imu', pacing, 5, 6000);
      const lidar = source(rig, 'lidar', pacing, 100, 6000, t.f64, 1000);
      rig.join('deskew', { a: lidar, batch: [imu, PLACES] }, ({ a, batch }) =>
        when(onEach(a)).input(batch, drainAll()),
      );
      const seen = viewer(rig, imu);
      expect(await rig.run()).toMatchObject({ state: 'completed', lost: 0 });
      expect(seen).toEqual(onTime(5, 6000));
    },
  );

  test('for want of which every tick is skipped does not hold a drained live IMU', async () => {
    const rig = new Rig();
    const imu = source(rig, 'imu', 'live', 5, 3000);
    const gps = source(rig, 'gps', 'live', 100, 3000, t.f64, 500);
    rig.join('filter', { gps, batch: [imu, PLACES] }, ({ gps, batch }) =>
      when(onClock({ period: ms(100) }))
        .input(batch, drainAll())
        .input(gps, exact())
        .onMissing(gps, skip()),
    );
    const seen = viewer(rig, imu);
    await rig.run();
    expect(seen).toEqual(onTime(5, 3000));
  });

  test("of a window does not stop the camera's viewer", async () => {
    const rig = new Rig();
    const frames = source(rig, 'camera', 'live', 25, 3000);
    const detector = source(rig, 'detector', 'live', 25, 3000, t.f64, 500);
    const rows = rig.join('draw', { a: [frames, { queueDepth: 4 }], b: detector }, ({ a, b }) =>
      when(onWindow({ anchor: a, maxWait: seconds(5) })).input(b, exact()),
    );
    const seen = viewer(rig, frames);
    await rig.run();
    expect(seen).toEqual(onTime(25, 3000));
    expect([rows.length, rows[30].b]).toEqual([120, 'WindowTimeout']);
  });
});

describe('live flows', () => {
  test('a planner that is stuck does not freeze the poses that it reads', async () => {
    const rig = new Rig();
    const poses = source(rig, 'pose', 'live', 10, 20_000);
    const planner = rig.op('planner', () => ({ pose: new Input(t.f64) }), {
      contract() {
        return when(onClock({ rate: hz(10) })).input(this.pose, latestWithin({ maxAge: ms(50) }));
      },
      compute: (ctx) => (ctx.activationTime === ms(500) ? ctx.sleep(seconds(15)) : undefined),
    });
    rig.graph.addFlow(poses, planner.pose, PLACES);
    const seen = viewer(rig, poses);
    expect((await rig.run()).lost).toBe(0);
    expect(seen).toEqual(onTime(10, 20_000));
  });

  test("an emitter's burst of 200 all reaches a 60 Hz drainAll of depth 34", async () => {
    const rig = new Rig();
    const fields = () => ({ events: new Inbox({ capacity: 200 }), out: new Output(t.f64) });
    const { out } = rig.op('emitter', fields, {
      contract() {
        return when(onNotified(this.events));
      },
      start() {
        for (const value of every(1, 200)) this.events.push(value).unwrap();
        this.events.close();
      },
      compute() {
        return this.out.emit(this.events.receiveData().unwrap());
      },
    });
    const rows = rig.join('j', { batch: [out, { queueDepth: 34 }] }, ({ batch }) =>
      when(onClock({ rate: hz(60) })).input(batch, drainAll()),
    );
    await rig.run();
    expect(rows.flatMap(({ batch }) => batch)).toEqual(every(1, 200));
  });

  test('a batch that lacks samples says so, and they count as lost', async () => {
    const rig = new Rig();
    const imu = source(rig, 'imu', 'live', 10, 1300);
    const sources = { a: rig.timed('lidar', [0, 1000, 1100]).out, batch: [imu, PLACES] };
    const rows = rig.join(
      'j',
      sources,
      ({ a, batch }) => when(onEach(a)).input(batch, drainAll()),
      (ctx, { batch }) => ({ reason: batch.reason, degraded: ctx.degraded }),
    );
    const { state, records, lost } = await rig.run();
    expect(rows.map(({ reason, degraded }) => [reason, degraded])).toEqual([
      [undefined, false],
      ['HistoryTooShort', true],
      [undefined, false],
    ]);
    const received = rows.flatMap(({ batch }) => batch).length;
    expect([state, lost]).toEqual(['completed', 111 - received]);
    expect(records).toContainEqual(
      expect.objectContaining({ token: 'TEMPORAL_HISTORY_TOO_SHORT', severity: 'warning' }),
    );
  });

  test.each([
    ['onAligned', aligned],
    ['exact()', exactly],
  ])('frames whose results come too late under %s count as lost', async (_, contract) => {
    const rig = new Rig();
    const frames = source(rig, 'camera', 'live', 25, 5000);
    const results = rig.timed('model', [[100, 2000], [200, 2100], 3000]).out;
    const rows = rig.join('j', { a: results, b: [frames, PLACES] }, contract);
    const { state, tokens, lost } = await rig.run();
    expect([rows, state, lost]).toEqual([pairs([3000]), 'completed', 2]);
    expect(tokens).toContain('TEMPORAL_HISTORY_TOO_SHORT');
  });
});

test('the counts name what each operator waits for', async () => {
  const rig = new Rig();
  let seen = {};
  const file = source(rig, 'file', 'unpaced', 1, 100);
  rig.join('j', { a: rig.timed('late', [500]).out, b: [file, { queueDepth: 2 }] }, exactly);
  rig.op('probe', () => ({}), {
    contract: () => when(onClock({ period: ms(100), startAt: ms(100) })).completeAfter(1),
    compute() {
      seen = session.stats().operators;
    },
  });
  const session = rig.start();
  await session.wait();
  expect(seen.file).toMatchObject({ state: 'held', waitsFor: ['j.b'] });
  expect(seen.j).toMatchObject({ state: 'waiting', waitsFor: ['j.a'] });
});
