import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openBag } from '@hsdk/mcap';
import { RosImu, rosImage, rosPointCloud, rosType } from '@hsdk/rosmsg';
import { CdrWriter } from '@hsdk/rosmsg/backend';
import { McapStreamReader } from '@mcap/core';
import { expect, it } from 'vitest';
import { needsData } from '../../../../tools/checks/needs.ts';
import { bagOf, play } from './play.ts';

const jazzy = needsData('data/mcap/ros2-alltypes');
const T = 1_700_000_000_000_000_000n;
const header = { stamp: { sec: 1_700_000_000, nanosec: 5 }, frame_id: 'base' };
const Cloud = rosType('sensor_msgs/msg/PointCloud2');

const entry = ({ name, definition }, data) => ({
  topic: '/a',
  type: name,
  schema: { text: definition },
  logTime: T,
  data,
});

it.skipIf(jazzy.missing)('gives the type hashes and the bytes of a public bag', async () => {
  const path = join(jazzy.path, 'test_bag_mcap.mcap');
  const reader = new McapStreamReader();
  reader.append(readFileSync(path));
  const [schemas, types] = [[], new Map()];
  const metadata = readFileSync(path, 'latin1');
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    if (record.type === 'Schema') schemas[record.id] = record;
    if (record.type !== 'Channel') continue;
    const { name, data } = schemas[record.schemaId];
    const text = Buffer.from(data).toString();
    if (!name.includes('/msg/') || text.includes('wstring')) continue;
    const type = rosType(name, text);
    // The library that wrote this bag hashes `char` as itself, where ROS makes it a `uint8`.
    expect(metadata.includes(type.hash), name).toBe(name !== 'std_msgs/msg/Char');
    types.set(record.topic, type);
  }
  expect(types.size).toBeGreaterThan(10);
  for (const message of (await openBag(path)).read({ topics: [...types.keys()] })) {
    const type = types.get(message.topic);
    const bytes = type.encode(message.decode());
    expect(type.decode(bytes)).toEqual(message.decode());
    expect(message.data.length - bytes.length).toBeLessThan(4);
  }
});

it('plays a message as the payload that decoded() gives', async () => {
  const Scan = rosType('sensor_msgs/msg/LaserScan');
  const scan = Scan.create({ header, ranges: [1, 2, 3] });
  const bag = await bagOf([entry(Scan, Scan.encode(scan))]);
  const { seen } = await play(bag, { a: bag.topic('/a', Scan) });
  expect(seen).toMatchObject([{ data: scan, capturedNs: T + 5n }]);
  expect(bag.decoded('/a').type.identity).toBe(Scan.identity);
  expect(() => bag.topic('/a', rosType(Scan.name, 'float32 a'))).toThrow('has other fields');
});

it.each(['decoded', 'topic'])(
  '%s() plays frozen messages that later ones leave alone',
  async (how) => {
    const Joints = rosType('sensor_msgs/msg/JointState');
    const sent = [1, 300, 3000, 1, 300, 300].flatMap((length) =>
      [1, 2, 3].map((value) =>
        Joints.create({ header, name: ['a'], position: Array(length).fill(value) }),
      ),
    );
    const bag = await bagOf(sent.map((it) => entry(Joints, Joints.encode(it))));
    const topic = how === 'topic' ? bag.topic('/a', Joints) : bag.decoded('/a');
    const got = (await play(bag, { topic })).seen.map(({ data }) => data);
    expect(got).toEqual(sent);
    for (const part of [got[0], got[0].header, got[0].header.stamp, got[0].name]) {
      expect(Object.isFrozen(part)).toBe(true);
    }
    // A receiver that emits one again makes a copy, like any other sender.
    expect(topic.type.seal(got.at(-1)).position).not.toBe(got.at(-1).position);
  },
);

it.each([
  [
    rosImage({ encoding: 'mono16', maxSize: { width: 4, height: 4 } }),
    [1, 3, 1],
    Uint16Array.of(1, 2, 300),
  ],
  [rosPointCloud({ maxPoints: 9 }), [2, 3], Float32Array.of(1, 2, 3, 4, 5, Number.NaN)],
  [rosPointCloud({ maxPoints: 9, dtype: 'f64', fields: ['t'] }), [0, 1], Float64Array.of()],
])('plays a tensor that was written as a message: %#', async (type, shape, data) => {
  const cdr = new CdrWriter();
  type.ros.write(cdr, { shape, data }, header);
  const bag = await bagOf([entry(type.ros.message, cdr.written)]);
  const { seen } = await play(bag, { a: bag.topic('/a', type) });
  expect(seen).toMatchObject([{ data: { shape, values: [...data] }, capturedNs: T + 5n }]);
});

it('writes RosImu as a whole Imu', () => {
  const value = RosImu.create();
  value.linear_acceleration.z = 9.81;
  const cdr = new CdrWriter();
  RosImu.ros.write(cdr, value, header);
  expect(cdr.written).toEqual(RosImu.ros.message.encode({ header, ...value }));
});

it.each([false, true])(
  'takes fields by name from a padded cloud; big-endian: %s',
  async (is_bigendian) => {
    const data = new Uint8Array(2 * 40);
    const view = new DataView(data.buffer);
    for (const [index, at] of [0, 16, 40, 56].entries()) {
      view.setFloat32(at + 1, index + 0.5, !is_bigendian);
      view.setUint16(at + 9, 300 + index, !is_bigendian);
    }
    const fields = [
      { name: 'x', offset: 1, datatype: 7, count: 1 },
      { name: 'ring', offset: 9, datatype: 4, count: 1 },
    ];
    const cloud = { height: 2, width: 2, fields, is_bigendian, point_step: 16, row_step: 40, data };
    const bag = await bagOf([entry(Cloud, Cloud.encode(cloud))]);
    const playAs = (options) => play(bag, { a: bag.topic('/a', rosPointCloud(options)) });
    const { seen } = await playAs({ maxPoints: 4, fields: ['ring', 'x'] });
    expect(seen[0].data).toEqual({
      shape: [4, 2],
      values: [300, 0.5, 301, 1.5, 302, 2.5, 303, 3.5],
    });
    expect((await playAs({ maxPoints: 3, fields: ['x'] })).error.message).toContain(
      'a maxPoints of 3',
    );
    expect((await playAs({ maxPoints: 4 })).error.message).toContain('no field y, but x, ring');
  },
);
