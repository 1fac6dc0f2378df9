import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import rosmsg from '@foxglove/rosmsg';
import { MessageReader } from '@foxglove/rosmsg2-serialization';
import zstd from '@foxglove/wasm-zstd';
import { openBag } from '@hsdk/mcap';
import { McapStreamReader } from '@mcap/core';
import { describe, expect, it } from 'vitest';
import { needsData } from '../../../../tools/checks/needs.ts';
import { logged } from '../scratch.ts';
import { play, thrownBy } from './play.ts';

const data = needsData('data/mcap');
const byLogTime = (a, b) => Number(a.logTimeNs - b.logTimeNs);

/** A file's messages by Foxglove's own readers. */
async function reference(path) {
  await zstd.isLoaded;
  const reader = new McapStreamReader({
    decompressHandlers: { zstd: (bytes, size) => zstd.decompress(bytes, Number(size)) },
  });
  reader.append(readFileSync(path));
  const [schemas, channels, messages] = [[], [], []];
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    if (record.type === 'Schema') schemas[record.id] = Buffer.from(record.data).toString();
    if (record.type === 'Channel') channels[record.id] = record;
    if (record.type !== 'Message') continue;
    const { topic, schemaId } = channels[record.channelId];
    const decoder = new MessageReader(rosmsg.parse(schemas[schemaId], { ros2: true }));
    const value = decoder.readMessage(record.data);
    const { sec = 0, nanosec = 0 } = (value.header ?? value.transforms?.[0]?.header)?.stamp ?? {};
    const stamp = BigInt(sec) * 1_000_000_000n + BigInt(nanosec);
    messages.push({ topic, value, logTimeNs: record.logTime, capturedNs: stamp || record.logTime });
  }
  return messages.sort(byLogTime);
}

describe.skipIf(data.missing)('public files', () => {
  const allTypes = join(data.path, 'ros2-alltypes/test_bag_mcap.mcap');

  it.each([
    ['rosbag2/talker.mcap', 20],
    ['rosbag2/wbag_0.mcap', 1246],
    ['rosbag2/cdr_test_0.mcap', 7],
    ['ros2-alltypes/test_bag_mcap.mcap', 188],
  ])('plays every topic of %s as Foxglove decodes it', async (name, total) => {
    const bag = await openBag(join(data.path, name));
    const expected = await reference(join(data.path, name));
    expect([expected.length, bag.info().messages]).toEqual([total, total]);
    const read = Array.from(bag.read(), (it) => ({
      topic: it.topic,
      value: it.decode(),
      logTimeNs: it.logTimeNs,
      capturedNs: it.captureTimeNs,
    }));
    expect(read).toEqual(expected);

    const names = bag.topics.map((it) => it.name);
    const topics = Object.fromEntries(names.map((it, index) => [`t${index}`, bag.decoded(it)]));
    const { seen, state } = await play(bag, topics);
    expect([state, seen.length, logged]).toEqual(['completed', total, []]);
    for (const [index, topic] of names.entries()) {
      const got = seen.filter(({ key }) => key === `t${index}`);
      expect(got.map((it) => [it.data, it.capturedNs])).toEqual(
        expected.filter((it) => it.topic === topic).map((it) => [it.value, it.capturedNs]),
      );
    }
  });

  it('finds 94 topics of 2 messages among the standard types, and the Imu as a struct', async () => {
    const bag = await openBag(allTypes);
    expect(bag.info().topics.map((it) => it.messages)).toEqual(Array(94).fill(2));
    const { seen } = await play(bag, { imu: bag.imu('/test/sensor_msgs/imu') });
    const [first] = bag.read({ topics: ['/test/sensor_msgs/imu'] });
    const { header, ...fields } = first.decode();
    const plain = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value);
    expect(seen[0].data).toEqual(JSON.parse(JSON.stringify(fields, plain)));
    expect(seen[0].data.linear_acceleration).toEqual({ x: 0.1, y: 0.2, z: 9.8 });
  });

  it('refuses as a tensor the image there, which has too few bytes for its size', async () => {
    const bag = await openBag(allTypes);
    const error = await thrownBy(() => bag.image('/test/sensor_msgs/image'));
    expect(error.token).toBe('BAG_MESSAGE_INVALID');
    expect(error.message).toContain('30 bytes in rows of 1920 are no rgb8 image of 640 by 480');
  });

  it('gives the messages that each conformance file lists', async () => {
    const folder = join(data.path, 'conformance');
    const names = readdirSync(folder).filter((name) => name.endsWith('.mcap'));
    expect(names).toHaveLength(12);
    for (const name of names) {
      const { records } = JSON.parse(readFileSync(join(folder, name.replace('.mcap', '.json'))));
      const expected = records
        .filter(({ type }) => type === 'Message')
        .map(({ fields }) => Object.fromEntries(fields))
        .map((it) => ({ logTimeNs: BigInt(it.log_time), data: it.data.map(Number) }));
      const bag = await openBag(join(folder, name));
      const read = Array.from(bag.read(), (it) => ({
        logTimeNs: it.logTimeNs,
        data: [...it.data],
      }));
      expect(read, name).toEqual(expected.sort(byLogTime));
    }
    expect(logged).toEqual([]);
  });
});
