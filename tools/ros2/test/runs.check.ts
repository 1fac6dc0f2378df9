import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { compile } from '@hsdk/compile';
import { recorder, replay, withRecordedSources } from '@hsdk/mcap';
import {
  listRosTopics,
  RosImu,
  rosPointCloud,
  rosPublisher,
  rosSubscriber,
  rosType,
} from '@hsdk/ros2';
import { loadGraph, run, runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LOOPBACK_ENV } from '../src/peers.ts';
import {
  andStay,
  captureLog,
  lacksPeers,
  listen,
  newGraph,
  newTopic,
  peer,
  Scan,
  speak,
  start,
} from './rig.ts';

describe.skipIf(lacksPeers)('a run', () => {
  it('carries a struct and a point cloud, with their capture times', async () => {
    const Cloud = rosPointCloud({ maxPoints: 4 });
    const imu = RosImu.create();
    imu.angular_velocity.z = 0.25;
    const [imuTopic, cloudTopic] = [newTopic(), newTopic()];
    const imus = listen(RosImu, { topic: imuTopic }).seen;
    const clouds = listen(Cloud, { topic: cloudTopic }).seen;
    speak(RosImu, andStay([imu]), { topic: imuTopic });
    speak(Cloud, andStay([createTensor('f32', [1, 3], Float32Array.of(1, 2, 3))]), {
      topic: cloudTopic,
    });
    await expect.poll(() => imus.map((it) => it.data)).toEqual([imu]);
    await expect.poll(() => clouds.map((it) => [...it.data.data])).toEqual([[1, 2, 3]]);
  });

  it('skips a publisher that has another definition of the type', async () => {
    const log = captureLog();
    const topic = newTopic();
    const { seen, counts } = listen(rosType('a/msg/B', 'float32 metres'), {
      topic,
      qos: 'default',
    });
    speak(rosType('a/msg/B', 'int32 ticks'), andStay([{ ticks: 1 }]), { topic });
    await expect.poll(() => counts()?.mismatched).toBe(1);
    expect(log()).toContain('has another definition of a/msg/B');
    expect(seen).toEqual([]);
  });

  it("shifts a simulator's stamps, and keeps their spacing", async () => {
    const log = captureLog();
    const topic = newTopic();
    const { seen } = listen(Scan, { topic });
    speak(Scan, andStay([5, 7].map((sec) => ({ header: { stamp: { sec } } }))), { topic });
    await expect.poll(() => seen.length).toBe(2);
    expect(seen[1].epochNs - seen[0].epochNs).toBe(2_000_000_000n);
    expect(Math.abs(Number(seen[0].epochNs) / 1e6 - Date.now())).toBeLessThan(60_000);
    expect(log()).toContain('ROS_STAMP_DISTANT');
  });

  it('suggests a name for a topic that nobody publishes', async () => {
    const log = captureLog();
    peer('cyclone', 'pub', '/lidar/scan');
    listen(Scan, { topic: '/lidar/scans' });
    await expect.poll(log).toMatch(/ROS_PEER_ABSENT.*did you mean \/lidar\/scan\?/);
  });

  it('says when the last publisher of a topic has gone', async () => {
    const log = captureLog();
    const topic = newTopic();
    const { seen } = listen(Scan, { topic });
    speak(Scan, [{}], { topic, waitForSubscribers: 1 });
    await expect.poll(() => seen.length).toBe(1);
    await expect.poll(log).toContain(`${topic} has lost its last publisher`);
  });

  it('subscribes and publishes on worker threads, twice over', async () => {
    for (const topic of [newTopic(), newTopic()]) {
      const graph = await loadGraph(new URL('./threaded.js', import.meta.url), { topic });
      const session = runAsync(compile(graph));
      const { lines, ended } = peer('cyclone', 'sub', `${topic}/copy`, { count: 5 });
      peer('cyclone', 'pub', topic, { count: 5 }).send();
      await ended;
      session.requestStop();
      expect(await session.wait()).toBe('stopped');
      expect(lines.at(-1)).toMatch(/^\d+ 4 laser 4 8 60$/);
    }
  });

  it('publishes nothing in a replay', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'hsdk-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [file, topic, copy] = [join(folder, 'run.mcap'), newTopic(), newTopic()];
    const graph = newGraph();
    const pub = graph.op(rosPublisher(Scan), 'pub', { topic: copy, waitForSubscribers: 1 });
    graph.addFlow(graph.op(rosSubscriber(Scan), 'sub', { topic }).out, pub.in);
    const { seen } = listen(Scan, { topic: copy });
    const session = start(graph, { observers: [recorder(file)] });
    peer('cyclone', 'pub', topic, { count: 3 }).send();
    await expect.poll(() => seen.length).toBe(3);
    session.requestStop();
    await session.wait();
    await replay(file, compile(graph), { sinks: true });
    expect(await run(withRecordedSources(file, compile(graph), { sinks: true }))).toBe(0);
    expect(await listRosTopics()).toContainEqual({
      name: copy,
      type: Scan.name,
      publishers: 0,
      subscribers: 1,
    });
    expect(seen).toHaveLength(3);
  });
});

describe.skipIf(lacksPeers)('the environment', () => {
  /** What a process with these variables finds. */
  async function topicsWith(variables) {
    const program =
      "import('@hsdk/ros2').then((it) => it.listRosTopics()).then((all) => all.map((it) => it.name), (it) => it.token).then((it) => console.log(JSON.stringify(it)))";
    const options = { cwd: import.meta.dirname, env: { ...LOOPBACK_ENV, ...variables } };
    return JSON.parse(
      (await promisify(execFile)(process.execPath, ['-e', program], options)).stdout,
    );
  }

  it.each([
    [{ ROS_LOCALHOST_ONLY: '1', CYCLONEDDS_URI: '' }, true],
    [{ ROS_LOCALHOST_ONLY: '1' }, true],
    [{ ROS_AUTOMATIC_DISCOVERY_RANGE: 'LOCALHOST' }, true],
    [{ ROS_AUTOMATIC_DISCOVERY_RANGE: 'OFF' }, false],
    [{ ROS_DOMAIN_ID: '88' }, false],
  ])('with %j finds a peer: %s', async (variables, isFound) => {
    const topic = newTopic();
    const { lines } = peer('cyclone', 'sub', topic);
    await expect.poll(() => lines).toEqual(['ready']);
    await expect.poll(async () => (await topicsWith(variables)).includes(topic)).toBe(isFound);
  });

  it('fails by name when Cyclone refuses its configuration', async () => {
    const CYCLONEDDS_URI = `${LOOPBACK_ENV.CYCLONEDDS_URI}<Nonsense/>`;
    expect(await topicsWith({ CYCLONEDDS_URI })).toBe('ROS_DDS_FAILED');
  });
});
