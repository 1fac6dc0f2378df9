import { readFileSync } from 'node:fs';
import rosmsg from '@foxglove/rosmsg';
import { MessageWriter } from '@foxglove/rosmsg2-serialization';
import { expect, it } from 'vitest';
import { fuzz, mutateBytes, mutateJson, mutateText } from '../../../../tools/checks/fuzz/fuzz.ts';
import { bagBytes, compressors, image, imu, message, unindexed } from '../bags/write.ts';
import compose from '../fixtures/version-1.js';
import { record } from '../scratch.ts';
import { parsed, rewritten, withChunkChanged } from './records.ts';

const module = new URL('readers.js', import.meta.url);

async function expectBothOutcomes(options) {
  const { accepted, refused } = await fuzz({ module, ...options });
  expect(Math.min(accepted, refused)).toBeGreaterThan(0);
}

/** Changes a few bytes where they lie, so that the lengths around them still hold. */
function overwritten(bytes, random, from = 0) {
  const at = from + random.below(bytes.length - from);
  const double = Float64Array.of(random.pick([Number.NaN, -1, 0.5, 3, 2 ** 31, 1e300]));
  const patch = [Uint8Array.of(random.below(12)), random.bytes(2), new Uint8Array(double.buffer)];
  Buffer.from(random.pick(patch)).copy(bytes, at);
  return bytes;
}

it('a recording that is damaged, or forged with right checksums, is read or refused', async () => {
  const forgeChannel = (file, random) =>
    rewritten(file, 0x04, random, (builder, old) => {
      const channel = parsed(old);
      for (const [key, json] of channel.metadata) {
        if (random.below(4) > 0) channel.metadata.set(key, mutateJson(json, random));
      }
      builder.writeChannel(channel);
    });
  const forgeChunk = (file, random) =>
    withChunkChanged(file, random, (bytes) =>
      random.pick([overwritten, mutateBytes])(bytes, random),
    );
  await expectBothOutcomes({
    reader: 'recording',
    valid: [
      new URL('../fixtures/version-1.mcap', import.meta.url),
      (await record(compose())).file,
    ].map((file) => readFileSync(file)),
    mutate: (file, random) => random.pick([mutateBytes, forgeChannel, forgeChunk])(file, random),
    cases: 90,
  });
});

it('a bag that is damaged, or forged with right checksums, is read or refused', async () => {
  const messages = [1n, 2n, 3n].flatMap((ns) => [
    imu(ns),
    image(ns),
    message('/late', 'test/msg/Late', ns, { name: 'a', values: [1], words: ['b'] }),
  ]);
  const layouts = [{}, unindexed, { useMessageIndex: false }];
  const valid = await Promise.all(
    layouts.map((it) => bagBytes(messages, { ...it, chunkSize: 1500 })),
  );
  const forgeChunk = (file, random) => {
    const compression = random.pick(['', 'zstd', 'lz4']);
    const [inside, outside] = random.pick([
      [overwritten, (bytes) => bytes],
      [mutateBytes, (bytes) => bytes],
      [(bytes) => bytes, mutateBytes],
    ]);
    const pack = (bytes) => {
      const packed = compression ? compressors[compression](bytes) : bytes;
      return { compression, uncompressedCrc: 0, records: outside(packed, random) };
    };
    return withChunkChanged(file, random, (bytes) => inside(bytes, random), pack);
  };
  /** A summary need have no checksum. */
  const forgeSummary = (file, random) => {
    const copy = Buffer.from(file).fill(0, file.length - 12, file.length - 8);
    return overwritten(copy, random, copy.readUInt32LE(copy.length - 28));
  };
  await expectBothOutcomes({
    reader: 'bag',
    valid,
    mutate: (file, random) => random.pick([mutateBytes, forgeChunk, forgeSummary])(file, random),
    cases: 90,
  });
});

it('a message is decoded as Foxglove does it, or refused, whatever its bytes and definition', async () => {
  const text = `int8 A=1\nstring name\nInner[] items\nbool[2] flags\nint64[] wide\nfloat32[3] point
builtin_interfaces/Time at\nstd_msgs/Header header\n${'='.repeat(80)}\nMSG: p/Inner
uint8[] bytes\nfloat64 x 1.5\nstring[<=2] words\n${'='.repeat(80)}\nMSG: std_msgs/Header
builtin_interfaces/Time stamp\nstring frame_id`;
  const items = [{ bytes: [1, 2, 3], x: 0.5, words: ['é', 'a longer one in ASCII'] }, {}];
  const writer = new MessageWriter(rosmsg.parse(text, { ros2: true }));
  const data = writer.writeMessage({ name: 'a', items, wide: [1n, -2n] });
  const idl = `module p { module msg { typedef float F3[3];
    struct Inner { @default (value=1.5) double x; sequence<string, 2> words; };
    struct Root { string name; sequence<p::msg::Inner> items; F3 point; }; }; };`;
  await expectBothOutcomes({
    reader: 'message',
    valid: [
      { encoding: 'ros2msg', text, data, isJudged: true },
      {
        encoding: 'ros2idl',
        text: idl,
        data: Uint8Array.from({ length: 40 }, (_, at) => +(at === 1)),
      },
    ],
    mutate: (input, random) =>
      random.below(2) === 0
        ? { ...input, data: mutateBytes(input.data, random) }
        : { ...input, text: mutateText(input.text, random), isJudged: false },
    cases: 120,
  });
});

it('any metadata.yaml is read or refused', async () => {
  const valid = [
    'rosbag2_bagfile_information:\n  version: 5\n  a: &a [1, {b: "c"}]\n  b: *a\n  compression_mode: ""\n  relative_file_paths:\n    - a.mcap\n',
  ];
  await expectBothOutcomes({ reader: 'metadata', valid, mutate: mutateText, cases: 30 });
});
