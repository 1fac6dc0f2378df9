import { writeFileSync } from 'node:fs';
import { openBag } from '@hsdk/mcap';
import { McapRecordBuilder } from '@mcap/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withChunkChanged } from '../fuzz/records.ts';
import { logged, newFile } from '../scratch.ts';
import { play } from './play.ts';
import { bagBytes, count, image, imu, layouts, unindexed } from './write.ts';

const T = 1_700_000_000_000_000_000n;
const messages = Array.from({ length: 24 }, (_, n) => T + BigInt(n)).map((ns, n) =>
  [imu(ns), image(ns), count('/n', ns, n)].at(n % 3),
);
const keyOf = (topic, ns, data) => `${topic} ${ns} ${Buffer.from(data).toString('hex')}`;
const whole = messages.map((it) => keyOf(it.topic, it.logTime, it.data));
const file = newFile();

function open(bytes) {
  logged.length = 0;
  writeFileSync(file, bytes);
  return openBag(file);
}

const read = (bag, options = {}) =>
  Array.from(bag.read(options), (it) => keyOf(it.topic, it.logTimeNs, it.data));

describe.each(Object.entries(layouts))('a %s file', async (_, layout) => {
  const clean = await bagBytes(messages, { ...layout, chunkSize: 700 });
  const runs = { numRuns: Number(process.env.HSDK_FUZZ_RUNS ?? 20) };

  it('gives what is whole when cut, with a warning', async () => {
    let before = 0;
    const lengths = Array.from(
      { length: 40 },
      (_, n) => Math.floor(((n + 1) * clean.length) / 40) - 1,
    );
    for (const length of [0, 3, 8, 12, ...lengths]) {
      const got = read(await open(clean.subarray(0, length)));
      expect(got).toEqual(whole.slice(0, got.length));
      expect(got.length).toBeGreaterThanOrEqual(before);
      expect(logged).toEqual([expect.stringContaining('BAG_INCOMPLETE')]);
      before = got.length;
    }
    expect(before).toBe(whole.length);
  });

  it('meets any damage with a token, and never gives a message that a checksum refutes', async () => {
    const patch = fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 4 }),
      fc.constantFrom([0xff, 0xff, 0xff, 0x7f], Array(8).fill(0xff), Array(30).fill(0)),
    );
    const property = fc.asyncProperty(fc.noBias(fc.nat(clean.length)), patch, async (at, bytes) => {
      const damaged = Buffer.from(clean);
      Buffer.from(bytes).copy(damaged, at);
      try {
        const bag = await open(damaged);
        const got = read(bag, { onDamage: 'warn' });
        if (layout.useChunks !== false) {
          expect(got).toEqual(whole.filter((key) => got.includes(key)));
          if (got.length < whole.length) expect(logged).not.toEqual([]);
        }
        bag.info();
        const topics = { imu: bag.imu('/imu'), cam: bag.image('/cam'), n: bag.decoded('/n') };
        const { error } = await play(bag, topics);
        if (error) throw error;
      } catch (error) {
        if (!error.token?.startsWith('BAG_')) throw error;
      }
    });
    await fc.assert(property, runs);
  }, 600_000);
});

it('gives each whole message of an uncompressed chunk that is cut, or ends in zeros', async () => {
  const clean = await bagBytes(messages);
  const end = clean.indexOf(messages[21].data);
  expect(read(await open(clean.subarray(0, end + 9)))).toEqual(whole.slice(0, 21));
  const small = await bagBytes(messages, { chunkSize: 1, useMessageIndex: false });
  const last = small.indexOf(messages[21].data) + messages[21].data.length;
  const zeroed = Buffer.concat([small.subarray(0, last), Buffer.alloc(4096)]);
  expect(read(await open(zeroed))).toEqual(whole.slice(0, 22));
  expect(logged).toEqual([expect.stringContaining('BAG_INCOMPLETE')]);
});

it.each(['plain', 'zstd', 'lz4', 'unindexed lz4'])(
  'fails at a corrupt chunk of a %s file, or goes on without it',
  async (name) => {
    const counts = [0, 1, 2].map((n) => count('/n', T + BigInt(n), n));
    const bytes = await bagBytes(counts, { ...layouts[name], chunkSize: 1 });
    const second = bytes.indexOf(new Uint8Array(BigUint64Array.of(T + 1n, T + 1n).buffer));
    bytes.fill(0xff, second + 45, second + 55);
    const bag = await open(bytes);
    expect((await play(bag, { n: bag.decoded('/n') })).error.token).toBe('BAG_CORRUPT');
    const { seen } = await play(bag, { n: bag.decoded('/n') }, { onDamage: 'warn' });
    expect(seen.map((it) => it.data.data)).toEqual([0, 2]);
    expect(logged).toEqual([expect.stringContaining('BAG_CORRUPT')]);
  },
);

it('refuses a chunk that claims gigabytes', async () => {
  const bytes = await bagBytes([count('/n', T, 1)], { compression: 'zstd' });
  bytes.writeBigUInt64LE(3n * 2n ** 30n, bytes.indexOf('zstd') - 16);
  const { faults } = (await open(bytes)).info();
  expect(faults).toEqual([{ token: 'BAG_CORRUPT', message: expect.stringContaining('256 MiB') }]);
});

it('takes no index from inside a chunk, where one of no length would be met for ever', async () => {
  const bytes = await bagBytes([count('/n', T, 1)], unindexed);
  const index = new McapRecordBuilder();
  const zeros = {
    messageStartTime: 0n,
    messageEndTime: 0n,
    chunkLength: 0n,
    messageIndexLength: 0n,
  };
  const sizes = { compression: '', compressedSize: 0n, uncompressedSize: 0n };
  const write = (chunkStartOffset) =>
    index.writeChunkIndex({ ...zeros, ...sizes, messageIndexOffsets: new Map(), chunkStartOffset });
  // It names the record that follows the chunk: the end of the data, before the footer.
  const dataEnd = write(0n) + BigInt(bytes.length - 13 - 29 - 8);
  index.reset();
  write(dataEnd);
  const forged = withChunkChanged(bytes, { pick: ([it]) => it }, (it) =>
    Buffer.concat([it, index.buffer]),
  );
  expect(forged[dataEnd]).toBe(0x0f);
  expect(read(await open(forged))).toHaveLength(1);
});
