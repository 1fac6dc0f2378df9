import { Input, Operator, Output, t } from '@hsdk/graph';
import { openRecording } from '@hsdk/mcap';
import { rosType } from '@hsdk/rosmsg';
import { createTensor } from '@hsdk/tensor';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typeWithValues } from '../../../graph/test/varying-types.ts';
import { openInViewer } from '../lichtblick.ts';
import { EPOCH_NS, newGraph, record, source } from '../scratch.ts';

/** Records values, and reads them back both with hsdk and as a viewer does, by the file's index and schemas. */
async function roundTrip(type, values) {
  const graph = newGraph();
  source(graph, 'sensor', type, values);
  const { file, state } = await record(graph);
  expect(state).toBe('completed');
  const { topics, messages, statistics } = await openInViewer(file);
  const viewed = messages.filter(({ topic }) => topic === '/sensor/out');
  const { paths } = topics['/sensor/out'];
  return { viewed, paths, samples: [...openRecording(file).samples()], statistics };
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
    publishTime: EPOCH_NS + 1_000_000n,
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
  expect(viewed[0].value).toEqual({ a_b_2: 1, a_b: [{ data: Uint16Array.of(2, 3) }], x: 4 });
  expect(samples[0].data).toEqual(value);
});

test('every number of a struct can be plotted, under its name in snake_case', async () => {
  const keys = ['accelX', 'GPSFix', 'X', 'x', '_id', 'a__b_', '3d', 'größe', '速度', 'imu2Rate'];
  const Inner = t.struct('Inner', Object.fromEntries(keys.map((key) => [key, t.i64])));
  const inner = Object.fromEntries(keys.map((key, index) => [key, -(2n ** 60n) - BigInt(index)]));
  const type = t.struct('Outer', { wheelStates: t.list(Inner, 2) });
  const { viewed, paths, samples } = await roundTrip(type, [{ wheelStates: [inner] }]);
  const names = ['accel_x', 'gps_fix', 'x_2', 'x', 'id', 'a_b', 'x3d', 'gr_e', 'x_3', 'imu2_rate'];
  expect(paths).toEqual(names.map((name) => `.wheel_states[:].${name}`));
  expect(Object.values(viewed[0].value.wheel_states[0])).toEqual(Object.values(inner));
  expect(samples[0].data).toEqual({ wheelStates: [inner] });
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
  expect(header.stamp).toEqual({ sec: 1_700_000_000, nsec: 124_456_789 });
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
  expect(viewed[0].value).toMatchObject({
    dtype: 'f64',
    shape: Uint32Array.of(2),
    data: Float64Array.of(1, 2),
  });
  expect(samples.map(({ data }) => [data.shape, [...data.data]])).toEqual([
    [[2], [1, 2]],
    [[0], []],
  ]);
});

test('a tensor of any dtype has its numbers under the name of that dtype', async () => {
  const data = BigInt64Array.of(-1n);
  class Pass extends Operator {
    in = new Input(t.tensor({}));
    out = new Output(t.tensor({}), { forwards: [this.in] });
    compute() {
      return this.out.emit(this.in.receiveData().unwrap());
    }
  }
  const graph = newGraph();
  const type = t.tensor({ dtype: 'i64', shape: [1] });
  const sensor = source(graph, 'sensor', type, [createTensor('i64', [1], data)]);
  graph.addFlow(sensor.out, graph.op(Pass, 'pass').in);
  const { file } = await record(graph, { ports: ['pass.out'] });
  const { topics } = await openInViewer(file);
  expect(topics['/pass/out'].values).toMatchObject([{ dtype: 'i64', i64: data }]);
  expect(Array.from(openRecording(file).samples(), (it) => it.data.data)).toEqual([data]);
});

test('a message comes back whole, and has a JSON view whose schema names its numbers', async () => {
  const value = {
    frameId: 2n ** 40n,
    tags: new Map([['a', -0]]),
    ranges: new Float32Array(5000).fill(2),
    boxes: [null, { corner: { x: 1 } }],
    grid: [[1], [2]],
    at: new Date(0),
  };
  const { viewed, paths, samples } = await roundTrip(t.message('Scan'), [value, 'text']);
  expect(samples.map(({ data }) => data)).toEqual([value, 'text']);
  expect(viewed.map(({ value }) => value)).toEqual([
    {
      frameId: 2 ** 40,
      tags: [{ key: 'a', value: 0 }],
      ranges: Array(5000).fill(2),
      boxes: [{}, { corner: { x: 1 } }],
      grid: [{ data: [1] }, { data: [2] }],
      at: '1970-01-01T00:00:00.000Z',
    },
    { data: 'text' },
  ]);
  expect(paths).toEqual([
    '.frameId',
    '.tags[:].value',
    '.ranges[:]',
    '.boxes[:].corner.x',
    '.grid[:].data[:]',
  ]);
});

test('a field that only a later message has is in the schema too', async () => {
  const values = [
    { boxes: [], best: null },
    { boxes: [{ score: 1 }] },
    { best: 'no' },
    { best: 3 },
  ];
  const { viewed, paths, samples } = await roundTrip(t.message('Found'), values);
  expect(paths).toEqual(['.boxes[:].score', '.best']);
  expect(viewed.map(({ value }) => value)).toEqual(values);
  expect(samples.map(({ data }) => data)).toEqual(values);
});

test('keys that are data do not add a channel for each message', async () => {
  const values = Array.from({ length: 200 }, (_, id) => ({ [`track${id}`]: id }));
  const { viewed, statistics } = await roundTrip(t.message('Tracks'), values);
  expect(viewed.map(({ value }) => value)).toEqual(values);
  expect(statistics.channelCount).toBeLessThan(70);
});

test('a picture in a message is kept whole, and its JSON view only names it', async () => {
  const value = { jpeg: new Uint8Array(5000).fill(7), ids: [BigInt64Array.of(1n), new Set([2n])] };
  const { viewed, samples } = await roundTrip(t.message('Photo'), [value]);
  expect(samples[0].data).toEqual(value);
  expect(viewed[0].value).toEqual({
    jpeg: 'Uint8Array of 5000',
    ids: [{ data: [1] }, { data: [2] }],
  });
});

test('a string is the field of a message', async () => {
  const { viewed, samples } = await roundTrip(t.string, ['grüße']);
  expect([viewed[0].value, samples[0].data]).toEqual([{ data: 'grüße' }, 'grüße']);
});

test('a ROS message has its own type', async () => {
  const Scan = rosType('sensor_msgs/msg/LaserScan');
  const header = { stamp: { sec: 5, nanosec: 6 }, frame_id: 'laser' };
  const scan = Scan.create({ header, ranges: [1, Number.POSITIVE_INFINITY] });
  const { viewed, samples } = await roundTrip(Scan, [scan]);
  expect(viewed[0].schema).toBe('sensor_msgs/msg/LaserScan');
  expect(viewed[0].value).toEqual({ ...scan, header: { ...header, stamp: { sec: 5, nsec: 6 } } });
  expect(samples[0].data).toEqual(scan);
});

test('a ROS type with names that ROS 2 forbids, or with no fields, is read too', async () => {
  const Wheel = rosType(
    'rover/msg/Wheel',
    'std_msgs/Header header\nstd_msgs/Empty none\nint64[2] tickCount',
  );
  const { viewed } = await roundTrip(Wheel, [Wheel.create({ tickCount: [1n, 2n] })]);
  expect(viewed[0].value).toMatchObject({ none: {}, tick_count: BigInt64Array.of(1n, 2n) });
  expect((await roundTrip(rosType('std_msgs/msg/Empty'), [{}])).viewed[0].value).toEqual({});
});
