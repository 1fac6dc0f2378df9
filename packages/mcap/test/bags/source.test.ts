import { compile } from '@hsdk/compile';
import {
  Contract,
  drainAll,
  Graph,
  Input,
  ms,
  Operator,
  onWindow,
  PlaybackClock,
  RealtimeClock,
  SimulatedClock,
} from '@hsdk/graph';
import { RosImu } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { expect, it } from 'vitest';
import { logged } from '../scratch.ts';
import { bagOf, play, thrownBy } from './play.ts';
import { count, headerAt, image, imu, message } from './write.ts';

const T = 1_700_000_000_123_456_789n;
const MS = 1_000_000n;
const DAY = 86_400_000n * MS;
const times = (seen) => seen.map((it) => [it.key, it.nowNs - T, it.capturedNs - T]);

it('emits at the log time, with the stamp as capture time unless it is zero or absent', async () => {
  const late = { name: 'ab', values: [1], words: ['c'], header: headerAt(T + 4n) };
  const bag = await bagOf([
    imu(T + 9n * MS, { header: headerAt(T + 1n) }),
    imu(T + 10n * MS, { header: headerAt(0n) }),
    count('/n', T + 11n * MS, 5),
    message('/late', 'test/msg/Late', T + 12n * MS, late),
    imu(T + 30n * DAY + 1n, { header: headerAt(T + 30n * DAY - 1n) }),
  ]);
  const topics = { imu: bag.imu('/imu'), n: bag.stamps('/n'), late: bag.decoded('/late') };
  expect(times((await play(bag, topics)).seen)).toEqual([
    ['imu', 9n * MS, 1n],
    ['imu', 10n * MS, 10n * MS],
    ['n', 11n * MS, 11n * MS],
    ['late', 12n * MS, 4n],
    ['imu', 30n * DAY + 1n, 30n * DAY - 1n],
  ]);
  const { seen } = await play(bag, topics, { time: 'log' });
  expect(seen.map((it) => it.capturedNs)).toEqual(seen.map((it) => it.nowNs));
});

it("follows the stamps' clock where it is not the recorder's", async () => {
  const bag = await bagOf([
    imu(T, { header: headerAt(5000n * MS) }),
    imu(T + 12n * MS, { header: headerAt(5010n * MS) }),
    count('/n', T + 13n * MS, 1),
  ]);
  const { seen } = await play(bag, { imu: bag.imu('/imu') });
  expect(seen.map((it) => [it.nowNs / MS, it.capturedNs / MS])).toEqual([
    [5000n, 5000n],
    [5012n, 5010n],
  ]);
  const both = { imu: bag.imu('/imu'), n: bag.stamps('/n') };
  expect((await play(bag, both)).seen.map((it) => it.capturedNs / MS)).toEqual([
    5000n,
    5010n,
    5013n,
  ]);
  expect((await play(bag, both, { time: 'log' })).seen).toHaveLength(3);
  const live = await play(bag, { n: both.n }, { clock: new RealtimeClock() });
  expect(live.error.token).toBe('BAG_STAMP_INVALID');
  expect(live.error.message).toMatch(/PlaybackClock or SimulatedClock/);
});

it("follows a simulator's clock whose first stamp is zero", async () => {
  const stamps = [0n, 10n * MS, 20n * MS];
  const bag = await bagOf(stamps.map((ns) => imu(T + ns, { header: headerAt(ns) })));
  const { seen } = await play(bag, { imu: bag.imu('/imu') });
  expect(seen.map((it) => it.capturedNs)).toEqual(stamps);
});

it('says where options go, and does not ignore them', async () => {
  const bag = await bagOf([imu(T)]);
  expect(() => bag.source({ imu: bag.imu('/imu') }, { time: 'log' })).toThrow(/op\(source, name/);
});

it('is not shifted by a latched message with an old stamp', async () => {
  const bag = await bagOf([image(T, { header: headerAt(T - DAY) }), imu(T + MS)]);
  const { seen } = await play(bag, { map: bag.image('/cam'), imu: bag.imu('/imu') });
  expect(times(seen)).toEqual([
    ['map', 0n, -DAY],
    ['imu', MS, MS],
  ]);
});

it('never emits early on a playback clock, and does not wait when paced by room', async () => {
  const bag = await bagOf([imu(T), imu(T + 400n * MS), imu(T + 800n * MS)]);
  const topics = { imu: bag.imu('/imu') };
  const paced = await play(bag, topics, { clock: new PlaybackClock({ speed: 10 }) });
  expect(paced.seen.map((it) => it.nowNs >= it.capturedNs)).toEqual([true, true, true]);
  expect(times((await play(bag, topics, { pace: false })).seen)).toEqual([
    ['imu', 0n, 0n],
    ['imu', 0n, 400n * MS],
    ['imu', 0n, 800n * MS],
  ]);
});

it.each([
  [true, () => new SimulatedClock()],
  [false, () => new SimulatedClock()],
  [false, () => new PlaybackClock()],
])('feeds a join of two of its outputs, with pace: %s', async (pace, clock) => {
  const messages = Array.from({ length: 200 }, (_, n) => T + BigInt(n + 1) * MS).flatMap((ns, n) =>
    n % 10 === 9 ? [image(ns), imu(ns)] : [imu(ns)],
  );
  const bag = await bagOf(messages, { chunkSize: 4000 });
  const cam = bag.image('/cam');
  const batches = [];
  class Join extends Operator {
    frame = new Input(cam.type);
    imu = new Input(RosImu);
    contract() {
      return new Contract()
        .trigger(onWindow({ anchor: this.frame, maxWait: ms(5000) }))
        .input(this.imu, drainAll());
    }
    compute() {
      batches.push(this.imu.receiveBatch().unwrap().length);
    }
  }
  const graph = new Graph('g', { defaultClock: clock() });
  const { out } = graph.op(bag.source({ cam, imu: bag.imu('/imu') }), 'bag', { pace });
  const join = graph.op(Join, 'join');
  graph.addFlow(out.cam, join.frame);
  graph.addFlow(out.imu, join.imu);
  const plan = compile(graph);
  expect([await run(plan), await run(plan)]).toEqual([0, 0]);
  expect(batches).toEqual(Array(40).fill(10));
});

it.each([true, false])('ends with a warning on an empty topic, with pace: %s', async (pace) => {
  const bag = await bagOf([count('/n', T, 1), { topic: '/imu', type: 'sensor_msgs/msg/Imu' }]);
  const { state, seen } = await play(bag, { imu: bag.imu('/imu') }, { pace });
  expect([state, seen]).toEqual(['completed', []]);
  expect(logged.join()).toMatch(/no messages on the chosen topics/);
});

it('lists the topics for an unknown one, and refuses other mistakes before the run', async () => {
  const bag = await bagOf([imu(T), image(T)]);
  const unknown = await thrownBy(() => bag.imu('imu'));
  expect(unknown.token).toBe('BAG_TOPIC_UNKNOWN');
  expect(unknown.message).toMatch(
    /did you mean \/imu.*\n {2}\/cam {2}sensor_msgs\/msg\/Image\n {2}\/imu {2}sensor_msgs\/msg\/Imu$/,
  );
  const other = await bagOf([imu(T)]);
  const mistakes = [
    ['BAG_TOPIC_MISMATCH', () => bag.imu('/cam')],
    ['BAG_TOPIC_MISMATCH', () => bag.image('/cam', { dtype: 'u16' })],
    ['BAG_OPTION_INVALID', () => bag.source({})],
    ['BAG_OPTION_INVALID', () => bag.source({ imu: '/imu' })],
    ['BAG_OPTION_INVALID', () => bag.source({ imu: other.imu('/imu') })],
    ['BAG_OPTION_INVALID', () => bag.source({ a: bag.imu('/imu'), b: bag.stamps('/imu') })],
    ['BAG_OPTION_INVALID', () => play(bag, { imu: bag.imu('/imu') }, { pace: 'fast' })],
    ['GRAPH_OPTION_UNKNOWN', () => play(bag, { imu: bag.imu('/imu') }, { paced: true })],
  ];
  for (const [token, make] of mistakes) expect((await thrownBy(make)).token).toBe(token);
});
