import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import zstd from '@foxglove/wasm-zstd';
import { openBag } from '@hsdk/mcap';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logged, newFile } from '../scratch.ts';
import { bagOf, play, thrownBy } from './play.ts';
import { count, headerAt, imu, layouts, writeBag } from './write.ts';

const T = 1_700_000_000_123_456_789n;
const values = (bag, options = {}) => Array.from(bag.read(options), (it) => it.decode().data);

function newFolder() {
  const folder = newFile().replace('.mcap', '');
  mkdirSync(folder);
  return folder;
}

function writeMetadata(folder, names, mode = "''") {
  const files = names.map((name) => `    - ${name}\n`).join('');
  const text = `rosbag2_bagfile_information:\n  version: 5\n  compression_mode: ${mode}\n  relative_file_paths:\n${files}`;
  writeFileSync(join(folder, 'metadata.yaml'), text);
}

it('gives chosen topics by log time, ties in file order, however files and chunks overlap', async () => {
  const time = fc.oneof(fc.bigInt(T, T + 12n), fc.constantFrom(1n, 2n ** 32n, 2n ** 63n + 1n));
  const file = fc.record({
    messages: fc.array(fc.tuple(fc.constantFrom('/a', '/b', '/c'), time), { size: 'medium' }),
    layout: fc.constantFrom(...Object.values(layouts)),
    chunkSize: fc.constantFrom(1, 150, 1000),
  });
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 1, maxLength: 3 }),
    async (files) => {
      const folder = newFolder();
      const all = [];
      for (const [index, { messages, layout, chunkSize }] of files.entries()) {
        const own = messages.map(([topic, ns]) => count(topic, ns, all.push({ topic, ns }) - 1));
        await writeBag(join(folder, `run_${index + 9}.mcap`), own, { ...layout, chunkSize });
      }
      const bag = await openBag(folder, { maxGap: Number.POSITIVE_INFINITY });
      const topics = bag.topics.map(({ name }) => name).filter((name) => name !== '/c');
      const expected = [...all.keys()]
        .filter((index) => all[index].topic !== '/c')
        .sort((a, b) => Number(all[a].ns - all[b].ns));
      expect(values(bag, { topics })).toEqual(expected);
    },
  );
  await fc.assert(property, { numRuns: 40 });
  expect(logged).toEqual([]);
});

it('keeps the order when more chunks overlap than are held', async () => {
  const bulk = { topic: '/bulk', type: 'std_msgs/msg/Int32', data: new Uint8Array(48 * 2 ** 20) };
  const chunks = [0, 1, 2, 3].flatMap((n) => [
    count('/a', T + BigInt(n), n),
    count('/a', T + BigInt(n + 4), n + 4),
    { ...bulk, logTime: T },
  ]);
  const bag = await bagOf(chunks, { compression: 'zstd' });
  expect(values(bag, { topics: ['/a'] })).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
}, 60_000);

it('takes the files of a folder from its metadata.yaml', async () => {
  const folder = newFolder();
  for (const [n, name] of ['z', 'a', 'unlisted'].entries())
    await writeBag(join(folder, `${name}.mcap`), [count('/a', T, n)]);
  expect((await thrownBy(() => openBag(folder))).message).toMatch(/not of one bag/);
  writeMetadata(folder, ['old-name/z.mcap', 'a.mcap.zstd']);
  expect(values(await openBag(folder))).toEqual([0, 1]);
  expect(values(await openBag(join(folder, 'metadata.yaml')))).toEqual([0, 1]);

  writeMetadata(folder, ['z.mcap', 'gone.mcap']);
  expect((await thrownBy(() => openBag(folder))).message).toMatch(/lists gone.mcap/);
  writeFileSync(join(folder, 'metadata.yaml'), `a: [${'1,'.repeat(400_000)}]`);
  expect((await thrownBy(() => openBag(folder))).message).toMatch(/lists too much/);
  writeFileSync(join(folder, 'metadata.yaml'), 'a: [');
  expect((await thrownBy(() => openBag(folder))).token).toBe('BAG_UNREADABLE');
});

it('reads a bag whose messages are compressed one by one', async () => {
  await zstd.isLoaded;
  const folder = newFolder();
  const messages = [count('/a', T, 7), imu(T + 5n, { header: headerAt(T) })];
  const packed = messages.map((it) => ({ ...it, data: zstd.compress(it.data) }));
  const file = await writeBag(join(folder, 'run_0.mcap'), packed);
  writeMetadata(folder, ['run_0.mcap'], 'MESSAGE');
  const bag = await openBag(folder);
  const { seen } = await play(bag, { a: bag.decoded('/a'), imu: bag.imu('/imu') });
  expect(seen).toMatchObject([{ data: { data: 7 } }, { capturedNs: T }]);
  const alone = await openBag(file);
  expect((await thrownBy(() => values(alone))).message).toMatch(/name the bag's folder/);
});

it.each([
  ['run_0.db3', 'SQLite format 3\0', 'BAG_UNREADABLE', /no valid rosbag2 database/],
  ['run.bag', '#ROSBAG V1.2\n', 'BAG_FORMAT_UNSUPPORTED', /ROS 1.*rosbag fix/],
  ['run_0.mcap', 'time,x\n1,2\n', 'BAG_UNREADABLE', /no MCAP file/],
])('says what %s is, named by itself or by its folder', async (name, start, token, message) => {
  const folder = newFolder();
  writeFileSync(join(folder, name), start, 'latin1');
  const errors = [await thrownBy(() => openBag(join(folder, name)))];
  errors.push(await thrownBy(() => openBag(folder)));
  writeMetadata(folder, [name]);
  errors.push(await thrownBy(() => openBag(folder)));
  for (const error of errors)
    expect([error.token, error.message]).toEqual([token, expect.stringMatching(message)]);
});

it('refuses what is missing, an empty folder and an unknown compression', async () => {
  expect((await thrownBy(() => openBag(newFile()))).message).toMatch(/no file or folder/);
  expect((await thrownBy(() => openBag(newFolder()))).message).toMatch(
    /no .mcap, .db3 or .bag file/,
  );
  const bag = await bagOf([count('/a', T, 1)], { compression: 'bz2' });
  expect((await thrownBy(() => values(bag))).token).toBe('BAG_FORMAT_UNSUPPORTED');
});
