import { CdrWriter, EncapsulationKind } from '@foxglove/cdr';
import { expect, it } from 'vitest';
import { logged } from '../scratch.ts';
import { bagOf, play, thrownBy } from './play.ts';
import { count, headerAt, image, imu, message } from './write.ts';

const T = 1_700_000_000_000_000_000n;

it.each(['CDR_LE', 'CDR_BE', 'CDR2_LE', 'RTPS_CDR2_BE'])(
  'reads an Imu in %s, whatever the length of its frame id',
  async (kind) => {
    const messages = Array.from({ length: 9 }, (_, length) => {
      const cdr = new CdrWriter({ kind: EncapsulationKind[kind] });
      cdr.int32(1_700_000_000).uint32(length).string('f'.repeat(length));
      for (let n = 0; n < 37; n++) cdr.float64(n + length / 10);
      return { ...imu(T + 100n), data: cdr.data };
    });
    const bag = await bagOf(messages);
    const { seen } = await play(bag, { imu: bag.imu('/imu') });
    expect(seen).toHaveLength(9);
    for (const [length, { data, capturedNs }] of seen.entries()) {
      expect(capturedNs).toBe(T + BigInt(length));
      expect(Object.values(data).flatMap(Object.values)).toEqual(
        Array.from({ length: 37 }, (_, n) => n + length / 10),
      );
    }
  },
);

it.each([
  ['mono8', 'u8', 1, 'Uint8'],
  ['bgr8', 'u8', 3, 'Uint8'],
  ['bayer_rggb8', 'u8', 1, 'Uint8'],
  ['yuv422_yuy2', 'u8', 2, 'Uint8'],
  ['mono16', 'u16', 1, 'Uint16'],
  ['rgba16', 'u16', 4, 'Uint16'],
  ['16SC2', 'i16', 2, 'Int16'],
  ['32FC1', 'f32', 1, 'Float32'],
  ['64FC3', 'f64', 3, 'Float64'],
])('reads %s with any row padding, in either byte order', async (encoding, dtype, depth, kind) => {
  const size = Number(dtype.slice(1)) / 8;
  const [height, width] = [3, 150];
  const values = Array.from({ length: height * width * depth }, (_, n) => n % 251);
  const messages = [0, 3].flatMap((padding) =>
    [0, 1].map((is_bigendian) => {
      const row = width * depth;
      const step = row * size + padding;
      const data = new Uint8Array(height * step).fill(0xee);
      const view = new DataView(data.buffer);
      for (const [n, value] of values.entries())
        view[`set${kind}`](Math.floor(n / row) * step + (n % row) * size, value, !is_bigendian);
      return image(T, { height, width, encoding, is_bigendian, step, data });
    }),
  );
  const bag = await bagOf(messages);
  const cam = bag.image('/cam');
  expect(cam).toMatchObject({ encoding, width, height, type: { spec: { dtype } } });
  const { seen } = await play(bag, { cam });
  expect(seen.map((it) => it.data)).toEqual(
    Array(4).fill({ shape: [height, width, depth], values }),
  );
});

it('takes images of several sizes only with a largest size', async () => {
  const bag = await bagOf([image(T), image(T + 1n, { width: 3, step: 3, data: [4, 5, 6] })]);
  const { error } = await play(bag, { cam: bag.image('/cam') });
  expect(error.message).toMatch(/3 by 1, and the first was mono8, 2 by 1; .*maxSize/);
  const { seen } = await play(bag, {
    cam: bag.image('/cam', { maxSize: { width: 4, height: 4 } }),
  });
  expect(seen.map((it) => it.data)).toEqual([
    { shape: [1, 2, 1], values: [1, 2] },
    { shape: [1, 3, 1], values: [4, 5, 6] },
  ]);
});

it.each([
  [{ encoding: 'nv21' }, /"nv21" has no layout/],
  [{ height: 60_000, width: 60_000, step: 60_000 }, /2 bytes in rows of 60000/],
  [{ step: 1 }, /in rows of 1/],
])('refuses an image with %o', async (fields, why) => {
  const bag = await bagOf([image(T, fields)]);
  expect((await thrownBy(() => bag.image('/cam'))).message).toMatch(why);
});

it("fails at a short message, rather than read its neighbour's bytes, or skips it", async () => {
  const short = { ...imu(T + 1n), data: imu(T + 1n).data.subarray(0, 300) };
  const bag = await bagOf([imu(T), short, short, imu(T + 2n)]);
  for (const topic of [bag.imu('/imu'), bag.decoded('/imu')]) {
    const { error } = await play(bag, { topic });
    expect(error.token).toBe('BAG_MESSAGE_INVALID');
    expect(error.message).toContain(`on /imu logged at ${T + 1n} ns`);
    const { seen } = await play(bag, { topic }, { onDamage: 'warn' });
    expect(seen.map((it) => it.capturedNs)).toEqual([T, T + 2n]);
  }
  expect(logged.join()).toMatch(/BAG_MESSAGE_INVALID.*skipped as unreadable: 2/s);
});

it("checks a sequence's length before it allocates", async () => {
  const value = { name: 'abc', values: [], words: [], header: headerAt(T) };
  for (const at of [4, 12, 16]) {
    const bad = message('/late', 'test/msg/Late', T, value);
    Buffer.from(bad.data.buffer).writeUInt32LE(0x1fff_ffff, at);
    const bag = await bagOf([bad]);
    const { error } = await play(bag, { late: bag.decoded('/late') });
    expect(error.message).toMatch(/ends \d{9,} bytes too early/);
  }
});

it('decodes by an IDL definition', async () => {
  const text = `${'='.repeat(80)}\nIDL: std_msgs/msg/Int32\nmodule std_msgs { module msg { struct Int32 { int32 data; }; }; };`;
  const bag = await bagOf([{ ...count('/n', T, -4), schema: { encoding: 'ros2idl', text } }]);
  expect(Array.from(bag.read(), (it) => it.decode())).toEqual([{ data: -4 }]);
});

it('reads past the comments of an IDL definition, however long, and refuses endless lists', async () => {
  const decoded = async (members) => {
    const text = `#include "a/b.idl"\nmodule std_msgs { module msg { struct Int32 { ${members} }; }; };`;
    const bag = await bagOf([{ ...count('/n', T, -4), schema: { encoding: 'ros2idl', text } }]);
    return bag.read().next().value.decode();
  };
  const note = `@verbatim (language="comment", text=${'"see \\"//a" "\\n"\n'.repeat(20_000)})`;
  expect(await decoded(`/* 5" */ ${note} int32 data; // "\n`)).toEqual({ data: -4 });
  await expect(decoded(`int8 ${'a,'.repeat(600)}z;`)).rejects.toThrow('or 500 commas');
  await expect(decoded(`${'int8 a;'.repeat(5000)}int32 data;`)).rejects.toThrow(
    /BAG_SCHEMA_UNSUPPORTED.*over 12000 words/,
  );
});

it('takes any name of a field, and finds a type in the package of its user', async () => {
  const name = `${'long'.repeat(20)}Name`;
  const section = (type, fields) => `\r\n${'='.repeat(80)}\r\nMSG: ${type}\r\n${fields}`;
  const text = [
    `string S = "a # b"\r\nInner ${name} # note\r\nq/Other other`,
    section('q/Other', 'Inner inner'),
    section('q/msg/Inner', 'int8 ofQ -1'),
    section('p/Inner', 'int8[<=2] ofP [1, 2]'),
  ].join('');
  const data = Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 7, 8);
  const bag = await bagOf([{ topic: '/a', type: 'p/msg/A', logTime: T, data, schema: { text } }]);
  expect(bag.read().next().value.decode()).toEqual({
    [name]: { ofP: Int8Array.of(7) },
    other: { inner: { ofQ: 8 } },
  });
});

it('gives times and characters alike by either kind of definition', async () => {
  const idl = `module builtin_interfaces { module msg { struct Time { int32 sec; uint32 nanosec; }; }; };
    module p { module msg { struct A { builtin_interfaces::msg::Time at; char c; octet b; }; }; };`;
  const data = Uint8Array.of(0, 1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 65, 7);
  for (const schema of [
    { encoding: 'ros2idl', text: idl },
    { text: 'builtin_interfaces/Time at\nchar c\nbyte b' },
  ]) {
    const [first] = (
      await bagOf([{ topic: '/a', type: 'p/msg/A', logTime: T, data, schema }])
    ).read();
    expect(first.decode()).toEqual({ at: { sec: 1, nanosec: 2 }, c: 65, b: 7 });
  }
});

it.each(['CDR_BE', 'CDR2_LE', 'CDR2_BE'])(
  'decodes numbers and their arrays from %s',
  async (kind) => {
    const cdr = new CdrWriter({ kind: EncapsulationKind[kind] });
    cdr
      .float64Array([1.5, -2], true)
      .int16Array([3, -4])
      .float64(0.25)
      .uint8Array(Buffer.from('né\0'), true);
    const schema = { text: 'float64[] a\nint16[2] b\nfloat64 c\nstring d' };
    const bag = await bagOf([{ topic: '/a', type: 'p/msg/A', logTime: T, data: cdr.data, schema }]);
    const [first] = bag.read();
    const expected = { a: Float64Array.of(1.5, -2), b: Int16Array.of(3, -4), c: 0.25, d: 'né' };
    expect([first.decode(), first.decode()]).toEqual([expected, expected]);
  },
);

/** Types of which each has `fields` of the next, under a root. */
function nested(root, count, fields) {
  const types = Array.from({ length: count }, (_, n) => {
    const body = n + 1 < count ? fields.map((name) => `T${n + 1} ${name}`).join('\n') : 'int8 a';
    return `\n${'='.repeat(80)}\nMSG: p/T${n}\n${body}`;
  });
  return root + types.join('');
}

it.each(
  [
    [nested('T0 a', 40, ['a']), /BAG_SCHEMA_UNSUPPORTED.*nested over 32 deep/],
    [nested('T0 a', 30, ['a', 'b']), /BAG_SCHEMA_UNSUPPORTED.*over 8388608 values/],
    [`int8 a\n${'# note\n'.repeat(80_000)}`, /BAG_SCHEMA_UNSUPPORTED.*over 512 KiB/],
    [nested('T0[400000] a', 30, ['a']), /BAG_MESSAGE_INVALID.*over 8388608 values/],
  ].map(([text, why]) => [why, text]),
)('refuses a definition that would run away: %s', async (why, text) => {
  const data = new Uint8Array(500_000).fill(1, 1, 2);
  const bag = await bagOf([{ topic: '/a', type: 'p/msg/A', logTime: T, data, schema: { text } }]);
  expect(() => bag.read().next().value.decode()).toThrow(why);
});

it('needs a definition to decode, but not for a common type or for stamps', async () => {
  const schema = { encoding: '', text: '' };
  const bag = await bagOf([
    { ...imu(T + 5n, { header: headerAt(T) }), schema },
    { ...count('/n', T + 6n, 1), schema },
    { ...count('/own', T, 1), type: 'rover/msg/Own', schema },
    { ...count('/wide', T, 1), schema: { text: 'wstring data' } },
  ]);
  for (const topic of ['/own', '/wide'])
    expect((await thrownBy(() => bag.decoded(topic))).token).toBe('BAG_SCHEMA_UNSUPPORTED');
  const { seen } = await play(bag, { imu: bag.imu('/imu'), n: bag.stamps('/n') });
  expect(seen).toMatchObject([{ capturedNs: T }, { capturedNs: T + 6n, data: 8 }]);
  expect(
    bag
      .read({ topics: ['/n'] })
      .next()
      .value.decode(),
  ).toEqual({ data: 1 });
});
