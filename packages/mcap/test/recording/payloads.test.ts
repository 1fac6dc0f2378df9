import { readFileSync } from 'node:fs';
import { parse } from '@foxglove/rosmsg';
import { MessageReader } from '@foxglove/rosmsg2-serialization';
import { t } from '@hsdk/graph';
import { openRecording } from '@hsdk/mcap';
import { createTensor } from '@hsdk/tensor';
import { McapIndexedReader, TempBuffer } from '@mcap/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typeWithValues } from '../../../graph/test/varying-types.ts';
import { EPOCH_NS, newGraph, record, source } from '../scratch.ts';

/** Records values, and reads them back both with hsdk and as a viewer does, by the file's index and schemas. */
async function roundTrip(type, values) {
  const graph = newGraph();
  source(graph, 'sensor', type, values);
  const { file, state } = await record(graph);
  expect(state).toBe('completed');
  const reader = await McapIndexedReader.Initialize({
    readable: new TempBuffer(readFileSync(file)),
  });
  const viewed = [];
  for await (const { channelId, data, logTime } of reader.readMessages({ validateCrcs: true })) {
    const { topic, schemaId, messageEncoding } = reader.channelsById.get(channelId);
    const schema = reader.schemasById.get(schemaId);
    if (schema === undefined) continue;
    const text = (bytes) => Buffer.from(bytes).toString();
    const value =
      messageEncoding === 'json'
        ? JSON.parse(text(data))
        : new MessageReader(parse(text(schema.data), { ros2: true })).readMessage(data);
    viewed.push({ topic, schema: schema.name, logTime, value });
  }
  return { viewed, samples: [...openRecording(file).samples()], statistics: reader.statistics };
}

test('a struct is CDR, padded as ROS pads it, with exact stamps', async () => {
  const Point = t.struct('Point', { flag: t.bool, x: t.f64 });
  const type = t.struct('Odd', {
    a: t.u8,
    b: t.i16,
    c: t.u64,
    d: t.i8,
    points: t.array(Point, 2),
    e: t.f32,
  });
  const value = {
    a: 1,
    b: -2,
    c: 2n ** 64n - 1n,
    d: -4,
    points: [
      { flag: true, x: -0 },
      { flag: false, x: Number.NaN },
    ],
    e: 0.5,
  };
  const { viewed, samples, statistics } = await roundTrip(type, [value, value]);
  expect(viewed[1]).toEqual({
    topic: '/sensor/out',
    schema: 'hsdk/msg/Odd',
    logTime: EPOCH_NS + 1_000_000n,
    value,
  });
  expect(samples[1]).toEqual({
    port: 'sensor.out',
    data: value,
    captureTime: 1e6,
    sequence: 1,
    epochNs: EPOCH_NS,
  });
  expect(statistics).toMatchObject({
    messageStartTime: EPOCH_NS,
    messageEndTime: EPOCH_NS + 1_000_000n,
  });
});

/** A value as a ROS reader gives it, without its typed arrays and the messages that only wrap. */
function unwrapped(value) {
  if (typeof value !== 'object') return value;
  if ('length' in value) return Array.from(value, unwrapped);
  if ('data' in value) return unwrapped(value.data);
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key, unwrapped(it)]));
}

test('lists and texts are ROS sequences and strings, however they nest', async () => {
  const property = fc.asyncProperty(typeWithValues, async ({ type, values }) => {
    // A ROS reader gives a sequence of booleans as numbers.
    fc.pre(!type.identity.includes('bool['));
    const Padded = t.struct('Padded', { name: t.text(3), inner: type, last: t.f64 });
    const sent = values.map((inner, last) => ({ name: 'abc'.slice(last), inner, last }));
    const { viewed, samples } = await roundTrip(Padded, sent);
    expect(samples.map(({ data }) => data)).toEqual(sent);
    expect(viewed.map(({ value }) => unwrapped(value))).toEqual(sent);
  });
  await fc.assert(property, { numRuns: 8 });
});

test('a bare list or text is the field of a message', async () => {
  const list = await roundTrip(t.list(t.f64, 1000), [[], [1.5]]);
  expect(list.viewed.map(({ value }) => [...value.data])).toEqual([[], [1.5]]);
  expect((await roundTrip(t.text(9), ['grüße'])).viewed[0].value).toEqual({ data: 'grüße' });
});

test('scalars, nested arrays and names that ROS forbids still get a schema', async () => {
  expect((await roundTrip(t.f64, [1.5])).viewed[0].value).toEqual({ data: 1.5 });
  const type = t.struct('2 odd/names', {
    'a b': t.u8,
    a_b: t.array(t.array(t.u16, 2), 1),
    '#': t.u8,
  });
  const value = { 'a b': 1, a_b: [[2, 3]], '#': 4 };
  const { viewed, samples } = await roundTrip(type, [value]);
  expect(viewed[0].value).toEqual({ a_b: 1, a_b_2: [{ data: Uint16Array.of(2, 3) }], x: 4 });
  expect(samples[0].data).toEqual(value);
});

test.each([
  ['u8', [2, 5, 3], 'rgb8', 15],
  ['u8', [2, 5], 'mono8', 5],
  ['u16', [2, 5, 1], 'mono16', 10],
  ['u8', [700, 500, 4], 'rgba8', 2000],
])('%s%j is an image', async (dtype, shape, encoding, step) => {
  const frame = createTensor(dtype, shape);
  frame.data.set(frame.data.map((_, index) => index * 7));
  const { viewed, samples } = await roundTrip(t.tensor({ dtype, shape }), [frame, frame]);
  const { header, data, ...fields } = viewed[1].value;
  expect(viewed[1].schema).toBe('sensor_msgs/msg/Image');
  expect(fields).toEqual({ height: shape[0], width: shape[1], encoding, is_bigendian: 0, step });
  expect(header.stamp).toEqual({ sec: 1_700_000_000, nanosec: 124_456_789 });
  expect(Buffer.from(frame.data.buffer).equals(data)).toBe(true);
  expect(samples[1].data.shape).toEqual(shape);
  expect(Buffer.from(samples[1].data.clone().data.buffer).equals(data)).toBe(true);
});

test('any other tensor keeps its dtype and its own shape', async () => {
  const tensors = [createTensor('f64', [2], Float64Array.of(1, 2)), createTensor('f64', [0])];
  const { viewed, samples } = await roundTrip(
    t.tensor({ dtype: 'f64', shape: [{ max: 4 }] }),
    tensors,
  );
  expect(viewed[0].value).toMatchObject({ dtype: 'f64', shape: Uint32Array.of(2) });
  expect(samples.map(({ data }) => [data.shape, [...data.data]])).toEqual([
    [[2], [1, 2]],
    [[0], []],
  ]);
});

test('a message comes back whole, and has a JSON view', async () => {
  const value = { id: 2n ** 63n, tags: new Map([['a', -0]]), ranges: Float32Array.of(1, 2) };
  const { viewed, samples } = await roundTrip(t.message('Scan'), [value, 'text']);
  expect(samples.map(({ data }) => data)).toEqual([value, 'text']);
  expect(viewed.map(({ topic, value }) => [topic, value])).toEqual([
    ['/sensor/out/json', { id: '9223372036854775808', tags: [['a', 0]], ranges: [1, 2] }],
    ['/sensor/out/json', { data: 'text' }],
  ]);
});

test('a picture in a message is kept whole, and its JSON view only names it', async () => {
  const value = { jpeg: new Uint8Array(5000).fill(7), ids: [BigInt64Array.of(1n), new Set([2n])] };
  const { viewed, samples } = await roundTrip(t.message('Photo'), [value]);
  expect(samples[0].data).toEqual(value);
  expect(viewed[0].value).toEqual({ jpeg: 'Uint8Array of 5000', ids: [['1'], ['2']] });
});
