import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Graph, ms, t } from '@hsdk/graph';
import { listRosTopics, rosPublisher, rosSubscriber, rosType, watchRosTopic } from '@hsdk/ros2';
import { expect, it } from 'vitest';
import { cycloneConfig, defaultDomain } from '../src/node/settings.ts';

const Twist = rosType('geometry_msgs/msg/Twist');

it.each([
  [{ topic: '/a b' }, 'cannot name a ROS topic'],
  [{ topic: '/a/' }, 'cannot name a ROS topic'],
  [{}, 'undefined cannot name a ROS topic'],
  [{ topic: 'a', node: '9lives' }, 'cannot name a ROS node'],
  [{ topic: 'a', qos: 'sensordata' }, "did you mean 'sensorData'"],
  [{ topic: 'a', qos: { reliability: 'best_effort' } }, "did you mean 'bestEffort'"],
  [{ topic: 'a', qos: { depth: 0 } }, 'qos.depth must be an integer'],
  [{ topic: 'a', qos: { deadline: 100, lifespan: ms(1) } }, 'such as ms(100)'],
  [{ topic: 'a', domain: 233 }, 'from 0 to 232'],
])('refuses %j when the graph is composed', (options, text) => {
  for (const make of [rosSubscriber, rosPublisher]) {
    const add = () => new Graph('g').op(make(Twist), 'it', options);
    expect(add).toThrow(text);
    expect(add).toThrow(expect.objectContaining({ token: 'ROS_OPTION_INVALID' }));
  }
});

it('refuses a payload that is no ROS type', () => {
  expect(() => rosSubscriber(t.f64)).toThrow('needs a type from rosType()');
});

it("turns ROS's settings into Cyclone's", () => {
  expect([{}, { ROS_DOMAIN_ID: '42' }].map(defaultDomain)).toEqual([0, 42]);
  expect(() => defaultDomain({ ROS_DOMAIN_ID: 'robot' })).toThrow('ROS_DOMAIN_ID');
  expect(cycloneConfig({ CYCLONEDDS_URI: 'file:///a.xml' })).toContain(',file:///a.xml,');
  expect(cycloneConfig({})).not.toContain('AllowMulticast');
  expect(cycloneConfig({ ROS_LOCALHOST_ONLY: '1' })).toContain(
    '<NetworkInterface address="127.0.0.1"/>',
  );
  const near = { ROS_AUTOMATIC_DISCOVERY_RANGE: 'LOCALHOST', ROS_STATIC_PEERS: 'rover; base' };
  expect(cycloneConfig(near).match(/(?<=Peer address=")\w+/g)).toEqual([
    'localhost',
    'rover',
    'base',
  ]);
  expect(() => cycloneConfig({ ROS_STATIC_PEERS: 'a"/>' })).toThrow('ROS_STATIC_PEERS');
  expect(() => cycloneConfig({ ROS_AUTOMATIC_DISCOVERY_RANGE: 'local' })).toThrow('use SUBNET');
});

it.skipIf(process.platform !== 'linux').each([
  ['/no/such/libddsc.so', 'could not be loaded'],
  ['libm.so.6', 'is not Cyclone DDS 0.10'],
])('names the package to install when the library is %s', async (HSDK_CYCLONEDDS, text) => {
  const program =
    "import('@hsdk/ros2').then((it) => it.listRosTopics()).catch((it) => console.log(it.token, it.message))";
  const options = { cwd: import.meta.dirname, env: { HSDK_CYCLONEDDS } };
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program], options);
  expect(stdout).toMatch(/^ROS_LIBRARY_MISSING .*sudo apt-get install libddsc0debian/);
  expect(stdout).toContain(text);
});

it('refuses a misspelt option outside a graph too', async () => {
  await expect(listRosTopics({ domian: 7 })).rejects.toThrow(/domian.*domain/);
  await expect(watchRosTopic({ topic: '/a', domian: 7 }).next()).rejects.toThrow(/domian.*domain/);
});
