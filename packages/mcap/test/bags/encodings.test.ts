import { CdrWriter } from '@foxglove/cdr';
import protobuf from 'protobufjs';
import descriptor from 'protobufjs/ext/descriptor.js';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { bagOf, play, thrownBy } from './play.ts';
import { headerAt, message } from './write.ts';

const T = 1_700_000_000_123_456_789n;
const decoded = (bag) => Array.from(bag.read(), (it) => it.decode());

it('decodes JSON, and names a message that is none', async () => {
  const about = {
    topic: '/j',
    type: 'Status',
    messageEncoding: 'json',
    schema: { encoding: 'jsonschema', text: '{}' },
  };
  const bag = await bagOf(
    ['{"a":[1,"é"]}', '{'].map((text) => ({ ...about, logTime: T, data: Buffer.from(text) })),
  );
  const { seen, error } = await play(bag, { j: bag.decoded('/j') }, { onDamage: 'warn' });
  expect([seen, error]).toMatchObject([[{ data: { a: [1, 'é'] }, capturedNs: T }], undefined]);
  expect((await thrownBy(() => decoded(bag))).token).toBe('BAG_MESSAGE_INVALID');
});

it("decodes Protobuf with its file's names, its defaults and bigints", async () => {
  const source = `syntax = "proto3"; package p; message Inner { double x = 1; }
    message Pose { uint64 frame_count = 1; repeated Inner parts = 2; string name = 3; bytes raw = 4; }`;
  const { root } = protobuf.parse(source, { keepCase: true });
  const text = descriptor.FileDescriptorSet.encode(root.toDescriptor('proto3')).finish();
  const Pose = root.lookupType('p.Pose');
  const data = Pose.encode(
    Pose.fromObject({ frame_count: '9007199254740993', parts: [{ x: 1.5 }, {}], raw: [1] }),
  ).finish();
  const about = { type: 'p.Pose', messageEncoding: 'protobuf', logTime: T, data };
  const bag = await bagOf([
    { ...about, topic: '/p', schema: { encoding: 'protobuf', text } },
    { ...about, topic: '/broken', schema: { encoding: 'protobuf', text: 'no descriptor' } },
  ]);
  const [{ data: value }] = (await play(bag, { p: bag.decoded('/p') })).seen;
  expect({ ...value, raw: [...value.raw] }).toEqual({
    frame_count: 9007199254740993n,
    parts: [{ x: 1.5 }, { x: 0 }],
    name: '',
    raw: [1],
  });
  expect((await thrownBy(() => bag.decoded('/broken'))).token).toBe('BAG_SCHEMA_UNSUPPORTED');
});

const rule = '='.repeat(80);
const event = () =>
  new CdrWriter().uint8(2).int32(5).uint32(6).uint8Array(new Uint8Array(16)).int64(7n);

it.each([
  ['bare', 'Pair pair\n---\n'],
  ['named', `${rule}\r\nSRV: rover/srv/Add\r\nrover/Pair pair\r\n---\r\n`],
])("decodes a service's events by its %s text", async (_, start) => {
  const schema = { text: `${start}\n${rule}\nMSG: rover/Pair\nint32 a\nint32 b` };
  const about = { topic: '/add/_service_event', type: 'rover/srv/Add_Event', logTime: T, schema };
  const request = event().uint32(1).int32(20).int32(22).uint32(0).data;
  const response = event().uint32(0).uint32(1).uint8(0).data;
  expect(
    decoded(await bagOf([request, response].map((data) => ({ ...about, data })))),
  ).toMatchObject([
    {
      info: { event_type: 2, sequence_number: 7n },
      request: [{ pair: { a: 20, b: 22 } }],
      response: [],
    },
    { request: [], response: [{}] },
  ]);
});

it("decodes an action's results and feedback", async () => {
  const about = {
    logTime: T,
    schema: { text: 'int32 order\n---\nint32 total\n---\nint32 partial' },
  };
  const result = event().uint32(0).uint32(1).int8(4).int32(55).data;
  const feedback = new CdrWriter().uint8Array(new Uint8Array(16)).int32(3).data;
  const bag = await bagOf([
    { ...about, topic: '/result', type: 'rover/action/Sum_GetResult_Event', data: result },
    { ...about, topic: '/feedback', type: 'rover/action/Sum_FeedbackMessage', data: feedback },
  ]);
  expect(decoded(bag)).toMatchObject([
    { response: [{ status: 4, result: { total: 55 } }] },
    { feedback: { partial: 3 } },
  ]);
});

const compressed = (format, data, logTime = T) =>
  message('/cam', 'sensor_msgs/msg/CompressedImage', logTime, {
    header: headerAt(logTime - 1n),
    format,
    data,
  });
const raw = (values, channels) => sharp(values, { raw: { width: 2, height: 1, channels } });
const depthPng = await raw(Uint16Array.of(0, 1000), 1).toColourspace('grey16').png().toBuffer();
const depth = Buffer.concat([Buffer.from(Float32Array.of(0, 1500, 250).buffer), depthPng]);
const colours = Uint8Array.of(250, 0, 10, 1, 2, 3);

it.each([
  ['bgr8; png compressed bgr8', await raw(colours, 3).png().toBuffer(), 'rgb8', [...colours]],
  ['rgb8; png compressed rgb8', await raw(colours, 3).png().toBuffer(), 'bgr8', [...colours]],
  [
    'png',
    await raw(Uint8Array.of(...colours, 4, 5), 4)
      .png()
      .toBuffer(),
    'rgba8',
    [...colours, 4, 5],
  ],
  [
    'jpeg',
    await raw(Uint8Array.of(128, 128), 1).toColourspace('b-w').jpeg().toBuffer(),
    'mono8',
    [128, 128],
  ],
  [
    'jpg',
    await raw(new Uint8Array(6).fill(128), 3).jpeg({ progressive: true }).toBuffer(),
    'rgb8',
    Array(6).fill(128),
  ],
  ['16UC1; compressedDepth png', depth, '16UC1', [0, 1000]],
  ['32FC1; compressedDepth', depth, '32FC1', [Number.NaN, 2]],
])('gives a CompressedImage in "%s" as a tensor', async (format, data, encoding, values) => {
  const bag = await bagOf([compressed(format, data), compressed(format, data, T + 5n)]);
  const cam = bag.image('/cam');
  expect(cam).toMatchObject({ encoding, width: 2, height: 1 });
  const { seen } = await play(bag, { cam });
  expect(seen.map((it) => [it.data.values, it.capturedNs, it.nowNs])).toEqual([
    [values, T - 1n, T],
    [values, T + 4n, T + 5n],
  ]);
});

it('fails at a broken CompressedImage, or goes on without it', async () => {
  const png = await raw(colours, 3).png().toBuffer();
  const bag = await bagOf([png, png.subarray(0, 40), png].map((data) => compressed('png', data)));
  expect((await play(bag, { cam: bag.image('/cam') })).error.token).toBe('BAG_MESSAGE_INVALID');
  expect((await play(bag, { cam: bag.image('/cam') }, { onDamage: 'warn' })).seen).toHaveLength(2);
  const video = await bagOf([compressed('h264', [0, 0, 1])]);
  expect((await thrownBy(() => video.image('/cam'))).message).toMatch(/neither JPEG nor PNG/);
});
