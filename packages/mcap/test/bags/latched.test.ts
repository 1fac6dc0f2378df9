import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { openBag } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import { expect, it } from 'vitest';
import { EPOCH_NS, newFile } from '../scratch.ts';
import { bagOf, play, thrownBy } from './play.ts';
import { count, headerAt, layouts, writeBag } from './write.ts';

const SECOND = 1_000_000_000n;
const at = (seconds) => EPOCH_NS + BigInt(seconds) * SECOND;
const Tf = rosType('tf2_msgs/msg/TFMessage');

const tf = (seconds, child_frame_id) => ({
  topic: '/tf_static',
  type: Tf.name,
  schema: { text: Tf.definition },
  logTime: at(seconds),
  data: Tf.encode(Tf.create({ transforms: [{ header: headerAt(at(seconds)), child_frame_id }] })),
});
const offered = (qos, topic, seconds) => ({
  ...count(topic, at(seconds), seconds),
  metadata: [['offered_qos_profiles', qos]],
});
const latch = (lifespan) =>
  `- durability: transient_local\n  lifespan:\n    sec: ${lifespan}\n    nsec: 0\n`;

const messages = [
  tf(0, 'laser'),
  tf(1, 'imu'),
  tf(2, 'laser'),
  ...[3, 4].map((it) => offered(latch(0), '/map', it)),
  ...[5, 6, 7].map((it) => offered('- durability: 1\n- durability: 1', '/two', it)),
  offered(latch(10), '/rosout', 8),
  ...[9, 31, 50].map((it) => offered('- durability: 2', '/n', it)),
];

async function cutOf(bag, options) {
  const path = newFile();
  await bag.cut(path, options);
  return Array.from((await openBag(path)).read(), (it) => {
    const { data, transforms } = it.decode();
    const value = transforms ? [transforms[0].child_frame_id, it.captureTimeNs] : data;
    return [it.topic, it.logTimeNs, value];
  });
}

it.each(['plain', 'zstd', 'unchunked'])(
  'begins the cut of a %s bag with the latched messages that still hold',
  async (name) => {
    const bag = await bagOf(messages, { ...layouts[name], chunkSize: 200 });
    expect(await cutOf(bag, { start: 30e9, end: 40e9 })).toEqual([
      ['/tf_static', at(30), ['imu', at(1)]],
      ['/tf_static', at(30), ['laser', at(2)]],
      ['/map', at(30), 4],
      ['/two', at(30), 6],
      ['/two', at(30), 7],
      ['/n', at(31), 31],
    ]);
    expect(await cutOf(bag, { start: 9e9, topics: ['/rosout'] })).toEqual([['/rosout', at(9), 8]]);
    expect((await thrownBy(() => cutOf(bag, { start: 60e9 }))).message).toMatch(/no messages/);
  },
);

it('logs them on the clock of the cut, where the recorder had jumped', async () => {
  const year = 365 * 86_400;
  const times = [100, year, year + 10];
  const bag = await bagOf([
    offered(latch(0), '/map', 0),
    ...times.map((it) => count('/n', at(it), it)),
  ]);
  expect(await cutOf(bag, { start: at(year + 5) })).toEqual([
    ['/map', at(year + 5), 0],
    ['/n', at(year + 10), year + 10],
  ]);
});

it.each(['"- durability: 1"', '[{ reliability: reliable, durability: transient_local }]'])(
  'takes the QoS %s from metadata.yaml, where the file has none',
  async (qos) => {
    const [from, to] = [newFile(), newFile()].map((it) => it.replace('.mcap', ''));
    mkdirSync(from);
    await writeBag(`${from}/a.mcap`, [count('/map', at(0), 7), count('/n', at(2), 2)]);
    writeFileSync(
      `${from}/metadata.yaml`,
      `rosbag2_bagfile_information:
  relative_file_paths: [a.mcap]
  topics_with_message_count:
    - topic_metadata: { name: /map, offered_qos_profiles: ${qos} }`,
    );
    expect((await (await openBag(from)).cut(to, { start: 1e9 })).messages).toBe(2);
    expect(readFileSync(`${to}/metadata.yaml`, 'utf8')).toMatch(/durability: (1|transient_local)/);
  },
);

it('plays them at the start, with their own stamps', async () => {
  const bag = await bagOf(messages);
  const topics = { tf: bag.topic('/tf_static', Tf), map: bag.decoded('/map'), n: bag.stamps('/n') };
  const { seen } = await play(bag, topics, { start: 30e9, end: 40e9 });
  expect(seen.map((it) => [it.key, it.nowNs, it.capturedNs])).toEqual([
    ['tf', at(30), at(1)],
    ['tf', at(30), at(2)],
    ['map', at(30), at(30)],
    ['n', at(31), at(31)],
  ]);
});
