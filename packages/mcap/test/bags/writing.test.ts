import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import zstd from '@foxglove/wasm-zstd';
import { compile } from '@hsdk/compile';
import { t } from '@hsdk/graph';
import { bagSink, openBag } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import { runAsync } from '@hsdk/runtime';
import { McapIndexedReader, McapWriter, TempBuffer } from '@mcap/core';
import lz4 from 'lz4js';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { EPOCH_NS, logged, newFile, newGraph, record, source, stage } from '../scratch.ts';
import { ros1Bytes, u32 } from './containers.ts';
import { bagOf, thrownBy } from './play.ts';
import { bagBytes, count, headerAt, imu, layouts, writeBag } from './write.ts';

const T = EPOCH_NS;
const MS = 1_000_000n;
const Odometry = rosType('nav_msgs/msg/Odometry');
const Int32 = rosType('std_msgs/msg/Int32');
const newFolder = () => newFile().replace('.mcap', '');
const fileIn = (folder) => join(folder, `${basename(folder)}_0.mcap`);
const metadataOf = (folder) =>
  parse(readFileSync(join(folder, 'metadata.yaml'), 'utf8'), { intAsBigInt: true })
    .rosbag2_bagfile_information;
const contents = (bag, options = {}) =>
  Array.from(bag.read(options), (it) => [it.topic, it.logTimeNs, [...it.data]]);

/** By the reference reader, which goes by the index and checks each checksum. */
async function indexed(path) {
  await zstd.isLoaded;
  const reader = await McapIndexedReader.Initialize({
    readable: new TempBuffer(readFileSync(path)),
    decompressHandlers: {
      zstd: (bytes, size) => zstd.decompress(bytes, Number(size)),
      lz4: (bytes) => lz4.decompress(bytes),
    },
  });
  const all = async (items) => {
    const list = [];
    for await (const item of items) list.push(item);
    return list;
  };
  const [messages, attachments, metadata] = await Promise.all(
    [reader.readMessages(), reader.readAttachments(), reader.readMetadata()].map(all),
  );
  return { reader, messages, attachments, metadata };
}

async function writeCounts(values, options, failAt = -1) {
  const graph = newGraph();
  const numbers = stage(
    graph,
    'wrap',
    source(graph, 'numbers', t.i32, values),
    [t.i32, Int32],
    (data, out) => {
      if (data === failAt) throw new Error('failed on purpose');
      return out.emit({ data });
    },
  );
  graph.addFlow(numbers.out, graph.op(bagSink({ '/n': Int32 }), 'bag', options).in['/n']);
  const session = runAsync(compile(graph));
  return [
    await session.wait(),
    session
      .diagnostics()
      .map((it) => it.detail?.error?.token)
      .find(Boolean),
  ];
}
const countsIn = async (path) => Array.from((await openBag(path)).read(), (it) => it.decode().data);

it.each(['none', 'zstd'])(
  'writes topics as a rosbag2 folder, with compression %s',
  async (compression) => {
    const path = newFolder();
    const graph = newGraph();
    const poses = [{}, { header: headerAt(T - 5n, 'own') }].map((it) => Odometry.create(it));
    const topics = { '/odom': Odometry, '/robot/n': Int32 };
    const sink = graph.op(bagSink(topics), 'bag', {
      path,
      compression,
      frameIds: { '/odom': 'map' },
    });
    graph.addFlow(source(graph, 'odom', Odometry, poses).out, sink.in['/odom']);
    graph.addFlow(
      source(graph, 'n', Int32, [{ data: 1 }, { data: 2 }, { data: 3 }]).out,
      sink.in['/robot/n'],
    );
    expect(await runAsync(compile(graph)).wait()).toBe('completed');

    const bag = await openBag(path);
    expect(
      Array.from(bag.read({ topics: ['/odom'] }), (it) => [it.logTimeNs, it.decode().header]),
    ).toEqual([
      [T, headerAt(T, 'map')],
      [T + MS, headerAt(T - 5n, 'own')],
    ]);
    const { reader, messages } = await indexed(fileIn(path));
    expect([
      reader.header.profile,
      messages.length,
      reader.chunkIndexes[0].compression || 'none',
    ]).toEqual(['ros2', 5, compression]);
    expect(metadataOf(path)).toMatchObject({
      starting_time: { nanoseconds_since_epoch: T },
      duration: { nanoseconds: 2n * MS },
      topics_with_message_count: [
        {
          topic_metadata: {
            name: '/odom',
            type: Odometry.name,
            type_description_hash: Odometry.hash,
          },
          message_count: 2n,
        },
        { topic_metadata: { name: '/robot/n' }, message_count: 3n },
      ],
    });
  },
);

it('keeps what a failed run wrote, and replaces a bag only after a whole run', async () => {
  const path = newFolder();
  await writeCounts([0], { path }, 0);
  expect(existsSync(path)).toBe(false);
  expect((await writeCounts([1, 2, 3], { path }, 3))[0]).toBe('failed');
  expect([await countsIn(path), metadataOf(path).message_count]).toEqual([[1, 2], 2n]);
  expect(await writeCounts([4], { path })).toEqual(['failed', 'FILE_EXISTS']);
  await writeCounts([5, 6], { path, overwrite: true }, 6);
  expect(await countsIn(path)).toEqual([1, 2]);
  expect(await writeCounts([7], { path, overwrite: true })).toEqual(['completed', undefined]);
  expect(await countsIn(path)).toEqual([7]);
});

it('has no other file beside its messages while it writes, so that a kill leaves none', async () => {
  const path = newFolder();
  const graph = newGraph();
  let names: string[] = [];
  const look = stage(
    graph,
    'look',
    source(graph, 'numbers', t.i32, [1]),
    [t.i32, Int32],
    (data, out) => {
      names = readdirSync(path);
      return out.emit({ data });
    },
  );
  graph.addFlow(look.out, graph.op(bagSink({ '/n': Int32 }), 'bag', { path }).in['/n']);
  expect(await runAsync(compile(graph)).wait()).toBe('completed');
  expect(names).toEqual([basename(fileIn(path))]);
});

it('marks the topics that are to be played as latched', async () => {
  const path = newFolder();
  await writeCounts([1], { path, latched: ['/n'] });
  const qos = metadataOf(path).topics_with_message_count[0].topic_metadata.offered_qos_profiles;
  expect(parse(qos)).toMatchObject([{ reliability: 1, durability: 1, depth: 1 }]);
  for (const latched of [['/m'], '/n'])
    expect((await thrownBy(() => writeCounts([1], { path, latched }))).message).toMatch(/latched/);
});

it('refuses what a bag cannot hold', async () => {
  const other = rosType('std_msgs/msg/Int32', 'int64 data');
  for (const topics of [{}, { odom: Odometry }, { '/a b': Int32 }, { '/a': Int32, '/b': other }])
    expect((await thrownBy(() => bagSink(topics))).token).toBe('BAG_OUTPUT_INVALID');
  expect((await thrownBy(() => bagSink({ '/a': t.f64 }))).token).toBe('ROS_TYPE_INVALID');
  expect((await thrownBy(() => writeCounts([1], { path: 'a.db3' }))).message).toMatch(
    /written as MCAP/,
  );
});

const messages = Array.from({ length: 30 }, (_, n) => T + BigInt(n) * MS).flatMap((ns, n) => [
  imu(ns),
  count('/n', ns, n),
]);

it.each(['plain', 'zstd', 'unindexed lz4', 'unchunked'])(
  'cuts a %s bag by time and topic',
  async (name) => {
    const bag = await bagOf(messages, { ...layouts[name], chunkSize: 2000 });
    for (const topics of [['/n'], undefined]) {
      const path = newFolder();
      const part = { start: 3e6, end: 23e6, topics };
      expect(await bag.cut(path, part)).toEqual({
        messages: topics ? 20 : 40,
        topics: topics ? 1 : 2,
      });
      const copy = await openBag(path);
      expect([contents(copy), copy.info().faults]).toEqual([contents(bag, part), []]);
      const { reader, messages } = await indexed(fileIn(path));
      expect(messages.map((it) => [it.logTime, [...it.data]])).toEqual(
        contents(copy).map((it) => it.slice(1)),
      );
      expect(reader.chunkIndexes[0].compression).toBe(layouts[name].compression ? 'zstd' : '');
    }
  },
);

it('keeps whole chunks as they are stored, also where files number their topics differently', async () => {
  const [from, path] = [newFolder(), newFolder()];
  mkdirSync(from);
  // It takes the id 0, which rosbag2 never gives and a copy never keeps.
  const unused = { topic: '/unused', type: 'std_msgs/msg/Int32' };
  const parts = [messages.slice(0, 31), messages.slice(31)];
  for (const [n, part] of parts.entries())
    await writeBag(join(from, `run_${n}.mcap`), [unused, ...part], {
      compression: 'lz4',
      chunkSize: 1000,
    });
  const bag = await openBag(from);
  await bag.cut(path, { start: 7e6 });
  expect(contents(await openBag(path))).toEqual(contents(bag, { start: 7e6 }));
  const { chunkIndexes } = await McapIndexedReader.Initialize({
    readable: new TempBuffer(readFileSync(fileIn(path))),
  });
  expect(new Set(chunkIndexes.map((it) => it.compression))).toEqual(new Set(['lz4', 'zstd']));
});

it('keeps QoS, sequence numbers, publish times, attachments and metadata', async () => {
  const writable = new TempBuffer();
  const writer = new McapWriter({ writable });
  await writer.start({ profile: 'ros2', library: '' });
  const schemaId = await writer.registerSchema({
    name: Int32.name,
    encoding: 'ros2msg',
    data: Buffer.from('int32 data'),
  });
  const qos = '- reliability: reliable\n  deadline: {sec: 9223372036854775807, nsec: 0}';
  const metadata = new Map([['offered_qos_profiles', qos]]);
  const channelId = await writer.registerChannel({
    topic: '/n',
    schemaId,
    messageEncoding: 'cdr',
    metadata,
  });
  await writer.addMessage({
    channelId,
    sequence: 41,
    logTime: T,
    publishTime: T - 7n,
    data: messages[1].data,
  });
  await writer.addAttachment({
    name: 'camera.yaml',
    mediaType: 'text/yaml',
    logTime: T,
    createTime: T,
    data: Buffer.from('k: 1'),
  });
  for (const name of ['rosbag2', 'site']) await writer.addMetadata({ name, metadata });
  await writer.end();
  const [from, to] = [newFile(), newFolder()];
  writeFileSync(from, writable.get());
  await (await openBag(from)).cut(to);
  const copy = await indexed(fileIn(to));
  expect(copy).toMatchObject({
    messages: [{ sequence: 41, publishTime: T - 7n }],
    attachments: [{ name: 'camera.yaml' }],
    metadata: [{ name: 'site' }],
  });
  expect([...copy.reader.channelsById.values()][0].metadata).toEqual(metadata);
  expect(metadataOf(to).topics_with_message_count[0].topic_metadata.offered_qos_profiles).toEqual([
    { reliability: 'reliable', deadline: { sec: 2n ** 63n - 1n, nsec: 0n } },
  ]);
});

it('keeps log times that are zero or jump, and counts from the corrected start', async () => {
  const times = [0n, 5n, T, 0n, T + 4n * MS, T + 9n * MS];
  const bag = await bagOf(times.map((ns, n) => count('/n', ns && ns + 100_000n * MS, n)));
  const path = newFile();
  await bag.cut(path, { end: 6e6 });
  expect(contents(await openBag(path))).toEqual(contents(bag).slice(0, 5));
});

it('cuts a ROS 1 bag into one file, and says so for a folder', async () => {
  const from = newFile();
  const topic = { topic: '/n', type: 'std_msgs/Int32', definition: 'int32 data' };
  writeFileSync(
    from,
    ros1Bytes(
      topic,
      [1, 2].map((n) => ({ logTime: T + BigInt(n), data: u32(n) })),
    ),
  );
  const [bag, path] = [await openBag(from), newFolder()];
  expect((await thrownBy(() => bag.cut(path))).message).toContain(`${path}.mcap`);
  await bag.cut(`${path}.mcap`, { start: 1 });
  expect(await countsIn(`${path}.mcap`)).toEqual([2]);
});

it('leaves nothing behind when a cut fails, and never replaces its own input', async () => {
  const bytes = await bagBytes(messages, { chunkSize: 2000 });
  bytes[bytes.indexOf(messages[40].data) + 30] ^= 1;
  const [from, path] = [newFile(), newFolder()];
  writeFileSync(from, bytes);
  const bag = await openBag(from);
  expect((await thrownBy(() => bag.cut(path))).token).toBe('BAG_CORRUPT');
  expect((await thrownBy(() => bag.cut(path, { start: 5e9 }))).message).toMatch(
    /no messages.* 29 ms/,
  );
  expect(await thrownBy(() => bag.cut(path, { end: 1e6, signal: AbortSignal.abort('stop') }))).toBe(
    'stop',
  );
  expect(existsSync(path)).toBe(false);
  await bag.cut(path, { onDamage: 'warn' });
  expect(logged).toEqual([expect.stringContaining('BAG_CORRUPT')]);
  const copy = await openBag(path);
  expect((await thrownBy(() => bag.cut(path, { end: 1e6 }))).token).toBe('FILE_EXISTS');
  expect((await thrownBy(() => copy.cut(path, { overwrite: true }))).message).toMatch(/read/);
  expect(readdirSync(path).sort()).toEqual([basename(fileIn(path)), 'metadata.yaml']);
});

it('refuses to cut a recording', async () => {
  const graph = newGraph();
  source(graph, 'numbers', t.f64, [1]);
  const recording = await openBag((await record(graph)).file);
  expect((await thrownBy(() => recording.cut(newFile()))).message).toMatch(/only bags are cut/);
});
