import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { compile } from '@hsdk/compile';
import { Graph, SimulatedClock } from '@hsdk/graph';
import { bagSink, openBag } from '@hsdk/mcap';
import { RosImu, rosImage, rosPointCloud, rosType } from '@hsdk/rosmsg';
import { runAsync } from '@hsdk/runtime';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { source } from '../../../packages/mcap/test/scratch.ts';
import { needsProgram } from '../../checks/needs.ts';
import { repositoryRoot } from '../../checks/repository.ts';

// Made by `micromamba create -p "$HSDK_ROSBAGS" -c conda-forge rosbags`.
if (process.env.HSDK_ROSBAGS)
  process.env.PATH = join(process.env.HSDK_ROSBAGS, 'bin') + delimiter + process.env.PATH;
const rosbags = needsProgram('rosbags-convert');
const folder = mkdtempSync(join(tmpdir(), 'hsdk-rosbags-'));
afterAll(() => rmSync(folder, { recursive: true }));

const START_NS = 1_700_000_000_123_456_789n;
const ros2 = ['sqlite3', 'mcap'].flatMap((storage) =>
  ['none', 'file', 'message'].map((mode) => `${storage}-${mode}`),
);
const ros1 = ['none.bag', 'bz2.bag', 'lz4.bag'];

function peer(action, path) {
  const python = join(dirname(realpathSync(rosbags.path)), 'python');
  return execFileSync(python, [join(import.meta.dirname, 'peer.py'), action, path], {
    encoding: 'utf8',
  });
}
const readByPeer = (name) => JSON.parse(peer('read', join(folder, name)));

async function finish(graph) {
  const session = runAsync(compile(graph));
  expect([await session.wait(), session.diagnostics()]).toEqual(['completed', []]);
}

/** Plays a bag's topics as structs, tensors and messages into a new bag. */
async function copyThroughGraph(from, to, compression) {
  const types = {
    '/imu': RosImu,
    '/cam': rosImage({ encoding: 'mono8', width: 2, height: 1 }),
    '/info': rosType('sensor_msgs/msg/CameraInfo'),
    '/points': rosPointCloud({ maxPoints: 2 }),
  };
  const names = Object.keys(types);
  const bag = await openBag(join(folder, from));
  const graph = new Graph('copy', { defaultClock: new SimulatedClock() });
  const topics = Object.fromEntries(names.map((it) => [it, bag.topic(it, types[it])]));
  const { out } = graph.op(bag.source(topics), 'from');
  const frameIds = Object.fromEntries(names.map((it) => [it, 'base']));
  const sink = graph.op(bagSink(types), 'to', { path: join(folder, to), frameIds, compression });
  for (const name of names) graph.addFlow(out[name], sink.in[name]);
  await finish(graph);
}

describe.skipIf(rosbags.missing)('with rosbags', () => {
  let original: { topics: object[]; messages: { topic; ns; hex; value }[] };
  beforeAll(() => {
    peer('write', folder);
    original = readByPeer('sqlite3-none');
  });
  const byTopic = (messages) => messages.toSorted((a, b) => a.topic.localeCompare(b.topic));
  const asJson = (value) =>
    JSON.parse(
      JSON.stringify(value, (_, it) =>
        ArrayBuffer.isView(it) ? Array.from(it as Uint8Array) : it,
      ),
    );

  it.each([...ros2, ...ros1])('reads its %s', async (name) => {
    const bag = await openBag(join(folder, name));
    const read = Array.from(bag.read(), (it) => [
      it.topic,
      `${it.logTimeNs}`,
      it.logTimeNs - it.captureTimeNs,
      asJson(it.decode()),
    ]);
    expect(read).toEqual(original.messages.map((it) => [it.topic, it.ns, 5n, it.value]));
    expect(bag.info()).toMatchObject({ messages: 80, faults: [] });
  });

  it.each(ros1)('reads what is whole of its %s, cut short', async (name) => {
    const bytes = readFileSync(join(folder, name));
    const path = join(folder, `cut-${name}`);
    const indexAt = bytes.readUInt32LE(bytes.indexOf('index_pos=') + 10);
    writeFileSync(path, bytes.subarray(0, indexAt - 1000));
    const { messages, faults } = (await openBag(path)).info();
    expect([messages > 40 && messages < 80, faults]).toMatchObject([
      true,
      [{ token: 'BAG_INCOMPLETE' }],
    ]);
  });

  it.each(ros2)('reads what hsdk bag cut makes of its %s', (name) => {
    const command = join(repositoryRoot, 'packages/cli/bin/hsdk.js');
    const part = ['--from', '0.5s', '--to', '1200ms', '--topics', '/imu', '/points'];
    execFileSync(process.execPath, [command, 'bag', 'cut', name, `${name}-part`, ...part], {
      cwd: folder,
    });
    const isChosen = (topic) => topic === '/imu' || topic === '/points';
    const { topics, messages } = readByPeer(`${name}-part`);
    expect(byTopic(messages)).toEqual(
      byTopic(original.messages.slice(20, 48).filter((it) => isChosen(it.topic))),
    );
    expect(topics).toMatchObject([
      { name: '/imu', count: 7 },
      { name: '/points', count: 7 },
    ]);
  });

  it.each([
    ['sqlite3-none', 'none'],
    ['bz2.bag', 'zstd'],
  ])('reads what bagSink writes of its %s, with compression %s', async (name, compression) => {
    await copyThroughGraph(name, `${compression}-copy`, compression);
    const { topics, messages } = readByPeer(`${compression}-copy`);
    expect(topics).toEqual(original.topics);
    for (const it of topics)
      expect([it.hash, it.hashOfDefinition]).toEqual([it.hashInJazzy, it.hashInJazzy]);
    // A tensor does not say whether its cloud is dense.
    const fieldsOf = ({ is_dense, ...rest }) => rest;
    expect(byTopic(messages).map((it) => [BigInt(it.ns), fieldsOf(it.value)])).toEqual(
      byTopic(original.messages).map((it) => [BigInt(it.ns) - 5n, fieldsOf(it.value)]),
    );
  });

  it("reads a user's own type by the definition that bagSink stores", async () => {
    const Wheels = rosType(
      'rover/msg/Wheels',
      'std_msgs/Header header\nfloat32[] speeds\ngeometry_msgs/Twist twist',
    );
    const graph = new Graph('own', { defaultClock: new SimulatedClock({ epochNs: START_NS }) });
    const sink = graph.op(bagSink({ '/wheels': Wheels }), 'bag', { path: join(folder, 'own') });
    const value = { speeds: [1.5, 2], twist: { angular: { z: 3 } } };
    graph.addFlow(source(graph, 'wheels', Wheels, [value]).out, sink.in['/wheels']);
    await finish(graph);
    expect(readByPeer('own')).toMatchObject({
      topics: [{ type: 'rover/msg/Wheels', hash: Wheels.hash, hashOfDefinition: Wheels.hash }],
      messages: [
        {
          ns: `${START_NS}`,
          value: { ...value, header: { stamp: { sec: 1_700_000_000, nanosec: 123_456_789 } } },
        },
      ],
    });
  });
});
