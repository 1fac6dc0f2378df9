import { setTimeout as sleep } from 'node:timers/promises';
import {
  listRosTopics,
  rosImage,
  rosPublisher,
  rosSubscriber,
  rosType,
  watchRosTopic,
} from '@hsdk/ros2';
import { createTensor } from '@hsdk/tensor';
import { beforeAll, describe, expect, it } from 'vitest';
import { buildPeer } from '../src/peers.ts';
import {
  andStay,
  captureLog,
  lacksPeers,
  listen,
  newGraph,
  newTopic,
  peer,
  range,
  Scan,
  speak,
  start,
} from './rig.ts';

const indices = (seen) => seen.map(({ data }) => data.angle_min);
const scans = (count, size) =>
  range(count).map((index) => ({
    angle_min: index,
    ranges: Float32Array.from(range(size), (at) => index + at),
  }));

describe.skipIf(lacksPeers).each(['cyclone', 'fastdds'])('with a typed %s peer', (vendor) => {
  beforeAll(() => void buildPeer(vendor));

  it.each([
    [2000, 8],
    [10, 100_000],
  ])('hears %d scans of %d ranges, captured at their stamps', async (count, size) => {
    const topic = newTopic();
    const { seen, counts } = listen(Scan, { topic, qos: { depth: count } });
    peer(vendor, 'pub', topic, { count, size }).send();
    await expect.poll(() => seen.length).toBe(count);
    expect(indices(seen)).toEqual(range(count));
    for (const [index, { data, epochNs }] of seen.entries()) {
      expect(data.header.frame_id).toBe('laser');
      expect(data.ranges.filter((value, at) => value === index + at)).toHaveLength(size);
      expect(epochNs).toBe(BigInt(data.header.stamp.sec) * 1_000_000_000n + BigInt(index));
    }
    expect(counts()).toMatchObject({ received: count, lost: 0 });
  });

  it.each([
    [2000, 8],
    [10, 100_000],
  ])('is heard in %d scans of %d ranges, stamped at their capture', async (count, size) => {
    const topic = newTopic();
    const { lines, ended } = peer(vendor, 'sub', topic, { count });
    speak(Scan, andStay(scans(count, size)), { topic, frameId: 'base', qos: { depth: count } });
    await ended;
    const fields = lines.slice(1).map((line) => line.split(' '));
    const sum = (size * (size - 1)) / 2;
    expect(fields.map((it) => it.slice(2).join(' '))).toEqual(
      range(count).map((index) => `base ${index} ${size} ${sum + index * size}`),
    );
    expect(Math.abs(fields[0][0] - Date.now() / 1000)).toBeLessThan(60);
  });

  it('hears best-effort, reliable and latched publishers at once, and each message once', async () => {
    const topic = newTopic();
    const latched = peer(vendor, 'pub', topic, { count: 3, size: 1, qos: 'rl' }).send();
    await expect.poll(() => latched.lines).toContain('sent');
    const { seen } = listen(Scan, { topic, qos: { depth: 100 } });
    const of = (size) => indices(seen.filter(({ data }) => data.ranges.length === size));
    peer(vendor, 'pub', topic, { count: 3, size: 2, qos: '' }).send();
    await expect.poll(() => [of(1), of(2)]).toEqual([range(3), range(3)]);
    const reliable = peer(vendor, 'pub', topic, { count: 20, size: 3 }).send();
    await expect.poll(() => reliable.lines).toContain('sent');
    await expect
      .poll(listRosTopics)
      .toContainEqual({ name: topic, type: Scan.name, publishers: 3, subscribers: 3 });
    reliable.send();
    latched.send();
    await expect.poll(() => [of(1).length, reliable.lines.length]).toEqual([6, 3]);
    await expect.poll(() => of(3).slice(-20)).toEqual(range(20));
    await sleep(100);
    expect(of(1)).toEqual([...range(3), ...range(3)]);
    // Its first burst began when only the best-effort reader was known to it.
    const burst = of(3).slice(0, -20);
    expect(new Set(burst).size).toBe(burst.length);
    expect(of(3).slice(-20)).toEqual(range(20));
  });

  it('gives a latched message to a subscriber that comes later', async () => {
    const topic = newTopic();
    const header = { stamp: { sec: 7, nanosec: 8 }, frame_id: 'map' };
    const values = andStay([{ angle_min: 1 }, { header, angle_min: 2 }]);
    const session = speak(Scan, values, { topic, qos: 'latched', waitForSubscribers: 0 });
    await expect.poll(() => session.stats().operators.pub?.counts?.sent).toBe(2);
    const { lines } = peer(vendor, 'sub', topic, { qos: 'rl' });
    await expect.poll(() => lines).toEqual(['ready', '7 8 map 2 0 0']);
  });

  it('names a QoS mismatch on either side', async () => {
    const log = captureLog();
    const [heard, spoken] = [newTopic(), newTopic()];
    listen(Scan, { topic: heard, qos: 'default' });
    speak(Scan, andStay([]), { topic: spoken });
    peer(vendor, 'pub', heard, { qos: '' });
    peer(vendor, 'sub', spoken, { qos: 'rl' });
    await expect
      .poll(log)
      .toContain(
        `${heard} is not heard, since reliability is offered as bestEffort and requested as reliable`,
      );
    await expect
      .poll(log)
      .toContain(
        `${spoken} gets nothing, since durability is offered as volatile and requested as transientLocal`,
      );
    expect(log()).toContain('ROS_QOS_MISMATCH');
  });

  it('names a type mismatch on either side', async () => {
    const log = captureLog();
    const [heard, spoken] = [newTopic(), newTopic()];
    const Twist = rosType('geometry_msgs/msg/Twist');
    listen(Twist, { topic: heard });
    speak(Twist, andStay([]), { topic: spoken });
    peer(vendor, 'pub', heard);
    peer(vendor, 'sub', spoken);
    const types = 'has the type sensor_msgs/msg/LaserScan, not geometry_msgs/msg/Twist';
    await expect.poll(log).toContain(`a publisher of ${heard} is not heard, since it ${types}`);
    await expect.poll(log).toContain(`a subscriber of ${spoken} ${types}`);
    expect(log()).toContain('ROS_TYPE_MISMATCH');
  });

  it('goes on when a publisher leaves or is killed, and counts no loss', async () => {
    const topic = newTopic();
    const { seen, counts } = listen(Scan, { topic });
    for (const [round, end] of ['leave', 'kill', 'leave'].entries()) {
      const publisher = peer(vendor, 'pub', topic, { count: 10 }).send();
      await expect.poll(() => seen.length).toBe(10 * round + 10);
      await publisher[end]();
    }
    expect(counts()).toMatchObject({ received: 30, lost: 0 });
  });

  it('is not held up by a subscriber that was killed', async () => {
    const topic = newTopic();
    const dying = peer(vendor, 'sub', topic, { count: 5000 });
    const living = peer(vendor, 'sub', topic, { count: 41 });
    async function* values() {
      yield {};
      await expect.poll(() => dying.lines.length).toBe(2);
      await dying.kill();
      yield* andStay(scans(40, 10_000));
    }
    const session = speak(Scan, values(), { topic, waitForSubscribers: 2, qos: { depth: 50 } });
    await living.ended;
    expect(living.lines).toHaveLength(42);
    expect(session.stats().operators.pub.counts).toEqual({ sent: 41, lost: 0 });
  });

  it.each(['stays', 'leaves'])(
    'counts what a full queue drops, when the publisher %s',
    async (end) => {
      const log = captureLog();
      const topic = newTopic();
      const publisher = peer(vendor, 'pub', topic, { count: 300 });
      let release = () => {};
      const held = new Promise((resolve) => {
        release = resolve;
      });
      const { seen, counts } = listen(Scan, { topic, qos: { depth: 5 } }, () => held);
      publisher.send();
      await expect.poll(() => publisher.lines).toContain('sent');
      if (end === 'leaves') await publisher.leave();
      release();
      await expect.poll(() => indices(seen).at(-1)).toBe(299);
      await expect.poll(() => counts().overflow).toBe(300 - seen.length);
      expect(indices(seen).slice(-5)).toEqual([295, 296, 297, 298, 299]);
      expect(log()).toContain('ROS_MESSAGES_LOST');
    },
  );
});

describe.skipIf(lacksPeers)('odd messages', () => {
  it('counts and skips those that are cut short', async () => {
    const log = captureLog();
    const topic = newTopic();
    const { seen, counts } = listen(Scan, { topic });
    peer('fastdds', 'pub', topic, { count: 7, qos: 'rm' }).send();
    await expect.poll(() => indices(seen)).toEqual([0, 2, 4, 6]);
    expect(counts()).toMatchObject({ malformed: 3, lost: 3 });
    expect(log()).toMatch(/ROS_MESSAGE_MALFORMED.*bytes too early/);
  });

  it('counts and skips those of a longer definition, from a peer that gives no hash', async () => {
    const log = captureLog();
    const topic = newTopic();
    const { seen, counts } = listen(rosType(Scan.name, 'float32 other'), { topic });
    peer('cyclone', 'pub', topic, { count: 2 }).send();
    await expect.poll(() => counts()?.malformed).toBe(2);
    expect(seen).toEqual([]);
    expect(log()).toContain('bytes after the last field of its type');
  });

  it('reads big-endian ones', async () => {
    const topic = newTopic();
    const { seen } = listen(Scan, { topic });
    peer('fastdds', 'pub', topic, { count: 2, size: 2, qos: 'rb' }).send();
    await expect
      .poll(() => seen.map(({ data }) => [...data.ranges]))
      .toEqual([
        [0, 1],
        [1, 2],
      ]);
    expect(seen[1].epochNs % 1_000_000_000n).toBe(1n);
  });

  it('reads the stamps of big-endian ones that it does not decode', async () => {
    const topic = newTopic();
    peer('fastdds', 'pub', topic, { count: 1, qos: 'rb' }).send();
    for await (const { epochNs } of watchRosTopic({ topic, decode: false })) {
      expect(Math.abs(Number(epochNs) / 1e6 - Date.now())).toBeLessThan(60_000);
      break;
    }
  });

  const Numbers = rosType(
    Scan.name,
    `bool a\nint16 b\ngeometry_msgs/Vector3[2] c\ngeometry_msgs/Point32[] d\nstring[] e
    float32[2] f\nint64[] g\nbuiltin_interfaces/Time h`,
  );

  it.each([
    ['big', 0, 'rnb'],
    ['big', 2, 'rnb'],
    ['little', 2, 'rn'],
  ])('reads %s-endian ones with only numbers, and sequences of %i', async (_, size, qos) => {
    const topic = newTopic();
    const { seen } = listen(Numbers, { topic });
    peer('fastdds', 'pub', topic, { count: 1, size, qos }).send();
    await expect.poll(() => seen.length).toBe(1);
    expect(seen[0].data).toEqual({
      a: true,
      b: -2,
      c: [
        { x: 1, y: 2, z: 3 },
        { x: 4, y: 5, z: 6 },
      ],
      d: Array(size).fill({ x: 7, y: 8, z: 9 }),
      e: Array(size).fill('ten'),
      f: Float32Array.of(11, 12),
      g: new BigInt64Array(size).fill(13n),
      h: { sec: 14, nanosec: 15 },
    });
  });

  it.each([
    ['std_msgs/msg/Empty', {}],
    ['std_msgs/msg/Bool', { data: true }],
    ['geometry_msgs/msg/Twist', { angular: { z: 0.5 } }],
    ['std_msgs/msg/Float64MultiArray', { layout: { dim: [{ label: 'x' }] }, data: [1, 2] }],
    ['tf2_msgs/msg/TFMessage', { transforms: [{ child_frame_id: 'arm' }, {}] }],
  ])('reads %s, which Cyclone checks itself', async (name, fields) => {
    const [type, topic] = [rosType(name), newTopic()];
    const { seen } = listen(type, { topic });
    speak(type, andStay([fields]), { topic });
    await expect.poll(() => seen.map(({ data }) => data)).toEqual([type.create(fields)]);
  });

  it('goes on after one with only numbers that is cut short', async () => {
    const topic = newTopic();
    const { seen } = listen(Numbers, { topic });
    peer('fastdds', 'pub', topic, { count: 3, qos: 'rnm' }).send();
    await expect.poll(() => seen.map(({ data }) => data.h.sec)).toEqual([14, 14]);
  });
});

describe.skipIf(lacksPeers)('images as tensors', () => {
  const Frame = rosImage({ encoding: 'rgb8', width: 1920, height: 1080 });

  it('come from a typed peer', async () => {
    const topic = newTopic();
    const { seen } = listen(Frame, { topic });
    peer('cyclone', 'film', topic, { count: 4, size: 1080 });
    await expect.poll(() => seen.map(({ data }) => data.data.at(-1))).toEqual(range(4));
    expect([...seen[0].data.shape]).toEqual([1080, 1920, 3]);
  });

  it('go to a typed peer', async () => {
    const topic = newTopic();
    const { lines, ended } = peer('cyclone', 'watch', topic, { count: 3 });
    const frames = range(3).map((index) =>
      createTensor('u8', [1080, 1920, 3], new Uint8Array(6_220_800).fill(index)),
    );
    speak(Frame, andStay(frames), { topic, frameId: 'camera' });
    await ended;
    expect(lines).toEqual(range(3).map((index) => `camera rgb8 1920 1080 5760 6220800 ${index}`));
  });

  it('are skipped with the reason when they have another size', async () => {
    const log = captureLog();
    const topic = newTopic();
    listen(Frame, { topic });
    peer('cyclone', 'film', topic, { size: 9 });
    await expect
      .poll(log)
      .toContain('it is rgb8, 16 by 9, and rosImage() was given rgb8, 1920 by 1080');
  });
});

it.skipIf(lacksPeers).each(['cyclone', 'humble'])(
  'appears to %s as a node, whose endpoints have type hashes',
  async (vendor) => {
    const { lines } = peer(vendor, 'nodes', '-', { count: 10, qos: 'rl' });
    await expect.poll(() => lines).toContain('ready');
    const graph = newGraph();
    const node = '/rover/brain';
    const scan = graph.op(rosSubscriber(Scan), 'scan', { topic: 'scan', node });
    graph.addFlow(scan.out, graph.op(rosPublisher(Scan), 'copy', { topic: '~/copy', node }).in);
    start(graph);
    const hash = `typehash=${Scan.hash};`;
    await expect
      .poll(() => lines)
      .toContain(
        `/rover brain reads rt/rover/scan ${hash}hsdk_qos=best_available; writes rt/rover/brain/copy ${hash}`,
      );
  },
);
