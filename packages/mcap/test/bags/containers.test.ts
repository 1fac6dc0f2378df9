import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import zstd from '@foxglove/wasm-zstd';
import { openBag } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logged, newFile } from '../scratch.ts';
import { ros1Bytes, ros1Time, sized, u32, writeDb3 } from './containers.ts';
import { play, thrownBy } from './play.ts';
import { bagBytes, count, headerAt, imu, layouts, message, unindexed } from './write.ts';

await zstd.isLoaded;
const T = 1_700_000_000_123_456_789n;
const imus = Array.from({ length: 60 }, (_, n) => imu(T + BigInt(n), { orientation: { x: n } }));
const numbers = [...imus.keys()];
const read = (bag) => Array.from(bag.read({ onDamage: 'warn' }), (it) => it.decode().orientation.x);

function inFolder(name) {
  const folder = newFile().replace('.mcap', '');
  mkdirSync(folder);
  return join(folder, name);
}

function open(bytes, name = 'run_0.mcap') {
  const path = inFolder(name);
  writeFileSync(path, bytes);
  logged.length = 0;
  return openBag(dirname(path));
}

function db3Bytes(messages) {
  const path = inFolder('a.db3');
  writeDb3(path, messages).close();
  return readFileSync(path);
}

const scan = {
  topic: '/scan',
  type: 'rover/Scan',
  definition: `byte LEVEL=-1\nHeader header\nbyte level\nfloat64[] ranges\nstd_msgs/Empty nothing\nstring[2] names\nduration age
===\nMSG: std_msgs/Header\nuint32 seq\ntime stamp\nstring frame_id\n===\nMSG: std_msgs/Empty\n`,
};
const scans = [0, 1, 2].map((n) => ({
  logTime: T + BigInt(n + 5),
  data: Buffer.concat([
    ...[u32(n), ros1Time(T + BigInt(n)), sized('laser'), Buffer.of(0xff)],
    ...[u32(1), Buffer.from(Float64Array.of(n).buffer), sized('é'), sized(''), u32(3, 4)],
  ]),
}));

const kinds = {
  'run_0.db3': db3Bytes(imus),
  'run_0.db3.zstd': zstd.compress(db3Bytes(imus)),
  'run_0.mcap.zstd': zstd.compress(await bagBytes(imus)),
};

it.each(Object.keys(kinds))('reads and plays %s, and leaves nothing beside it', async (name) => {
  const bag = await open(kinds[name], name);
  expect([read(bag), read(await openBag(bag.files[0]))]).toEqual([numbers, numbers]);
  const { seen } = await play(bag, { imu: bag.imu('/imu') }, { start: T + 58n });
  expect(seen.map((it) => [it.data.orientation.x, it.capturedNs - T])).toEqual([
    [58, 58n],
    [59, 59n],
  ]);
  expect([logged, readdirSync(dirname(bag.files[0]))]).toEqual([[], [name]]);
});

it('gives a .db3 in order of log time, across its spans', async () => {
  const bulk = { topic: '/bulk', type: 'p/msg/Bulk', logTime: T, data: new Uint8Array(2 ** 20) };
  const bag = await open(db3Bytes([imus[2], bulk, imus[0], bulk, imus[1]]), 'a.db3');
  expect(Array.from(bag.read({ topics: ['/imu'] }), (it) => it.logTimeNs - T)).toEqual([
    0n,
    1n,
    2n,
  ]);
});

it("reads what a killed recorder left in a .db3's log", async () => {
  const live = inFolder('a.db3');
  const database = writeDb3(
    live,
    imus,
    'PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL',
  );
  const copy = inFolder('a.db3');
  for (const suffix of ['', '-wal']) copyFileSync(live + suffix, copy + suffix);
  database.close();
  expect([read(await openBag(copy)), read(await openBag(live))]).toEqual([numbers, numbers]);
});

it('takes the definition that a .db3 lacks from the user, with its stamps', async () => {
  const own = message('/own', 'test/msg/Late', T + 9n, { name: 'a', header: headerAt(T) });
  const bag = await open(db3Bytes([own]), 'a.db3');
  expect((await thrownBy(() => bag.decoded('/own'))).message).toMatch(
    /rosType\(type, definition\)/,
  );
  const Late = rosType(
    'test/msg/Late',
    'string name\nfloat64[] values\nstring[] words\nstd_msgs/Header header',
  );
  expect((await play(bag, { own: bag.topic('/own', Late) })).seen).toMatchObject([
    { data: { name: 'a' }, capturedNs: T },
  ]);
});

it('gives what is whole of a cut .db3 or .zstd, with a warning', async () => {
  const halves = [imus.slice(0, 30), imus].map((it) => bagBytes(it, layouts.unchunked));
  const [half, whole] = await Promise.all(halves);
  const at = half.indexOf(imus[29].data) + imus[29].data.length;
  const frames = [
    zstd.compress(whole.subarray(0, at)),
    zstd.compress(whole.subarray(at)).subarray(0, 40),
  ];
  const cut = {
    'a.db3': kinds['run_0.db3'].subarray(0, -9000),
    'a.mcap.zstd': Buffer.concat(frames),
  };
  for (const [name, bytes] of Object.entries(cut)) {
    const got = read(await open(bytes, name));
    expect(got).toEqual(numbers.slice(0, got.length));
    expect(got.length).toBeGreaterThan(20);
    expect(logged).toEqual([expect.stringContaining('BAG_INCOMPLETE')]);
  }
});

it.each([true, false])(
  'gives ROS 1 messages as those of ROS 2, if closed: %s',
  async (isClosed) => {
    const bag = await open(ros1Bytes(scan, scans, isClosed), isClosed ? 'a.bag' : 'a.bag.active');
    const { seen } = await play(bag, { scan: bag.decoded('/scan') });
    expect(seen.map((it) => it.capturedNs - T)).toEqual([0n, 1n, 2n]);
    expect(seen[2].data).toEqual({
      header: headerAt(T + 2n, 'laser'),
      level: -1,
      ranges: Float64Array.of(2),
      nothing: {},
      names: ['é', ''],
      age: { sec: 3, nanosec: 4 },
    });
    expect(logged).toEqual(isClosed ? [] : [expect.stringContaining('BAG_INCOMPLETE')]);
    const messages = [...bag.read()];
    expect(messages.map((it) => [Buffer.from(it.data), it.decode()])).toEqual(
      scans.map((it, n) => [it.data, seen[n].data]),
    );
  },
);

it.each(Object.entries({ ...kinds, 'run.bag': ros1Bytes(scan, scans) }))(
  'meets any damage to %s with a token',
  async (name, clean) => {
    const patch = fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 4 }),
      fc.constant([0xfc, 0xff, 0xff, 0xff]),
    );
    const place = fc.noBias(fc.nat(clean.length - 1));
    const property = fc.asyncProperty(place, patch, fc.boolean(), async (at, bytes, isCut) => {
      const damaged = Buffer.from(clean);
      Buffer.from(bytes).copy(damaged, at);
      try {
        const bag = await open(isCut ? clean.subarray(0, at) : damaged, name);
        bag.info();
        for (const it of bag.read({ onDamage: 'warn' })) it.decode();
      } catch (error) {
        expect(error.token ?? error.stack).toMatch(/^BAG_/);
      }
    });
    await fc.assert(property, { numRuns: Number(process.env.HSDK_FUZZ_RUNS ?? 10) });
  },
  600_000,
);

it('passes over unknown records, but not over a chunk whose opcode was damaged', async () => {
  const bytes = await bagBytes([count('/n', T, 1), count('/n', T + 1n, 2)], {
    ...unindexed,
    chunkSize: 1,
  });
  const second = bytes.indexOf(new Uint8Array(BigUint64Array.of(T + 1n, T + 1n).buffer)) - 9;
  const unknown = Buffer.concat([Buffer.of(0x10), u32(2, 0), Buffer.of(1, 2)]);
  const extended = await open(
    Buffer.concat([bytes.subarray(0, second), unknown, bytes.subarray(second)]),
  );
  expect(extended.info()).toMatchObject({ messages: 2, faults: [] });
  bytes[second] = 0x16;
  expect((await open(bytes)).info().faults).toMatchObject([{ token: 'BAG_CORRUPT' }]);
});
