import { writeFileSync } from 'node:fs';
import rosmsg from '@foxglove/rosmsg';
import { MessageWriter } from '@foxglove/rosmsg2-serialization';
import zstd from '@foxglove/wasm-zstd';
import { McapWriter, TempBuffer } from '@mcap/core';
import lz4 from 'lz4js';

const section = (name, fields) => `\n${'='.repeat(80)}\nMSG: ${name}\n${fields}`;
const header = section('std_msgs/Header', 'builtin_interfaces/Time stamp\nstring frame_id');
const vector = section('geometry_msgs/Vector3', 'float64 x\nfloat64 y\nfloat64 z');
const quaternion = section(
  'geometry_msgs/Quaternion',
  'float64 x\nfloat64 y\nfloat64 z\nfloat64 w',
);

/** The definitions that test bags carry, by type. */
const schemas = {
  'sensor_msgs/msg/Imu': `std_msgs/Header header
geometry_msgs/Quaternion orientation
float64[9] orientation_covariance
geometry_msgs/Vector3 angular_velocity
float64[9] angular_velocity_covariance
geometry_msgs/Vector3 linear_acceleration
float64[9] linear_acceleration_covariance${header}${quaternion}${vector}`,
  'sensor_msgs/msg/Image': `std_msgs/Header header
uint32 height\nuint32 width\nstring encoding\nuint8 is_bigendian\nuint32 step\nuint8[] data${header}`,
  'geometry_msgs/msg/PoseStamped': `std_msgs/Header header\nPose pose${header}${section(
    'geometry_msgs/Pose',
    'Vector3 position\nQuaternion orientation',
  )}${vector}${quaternion}`,
  'sensor_msgs/msg/CompressedImage': `std_msgs/Header header\nstring format\nuint8[] data${header}`,
  'tf2_msgs/msg/TFMessage': `test/Stamped[] transforms${section('test/Stamped', 'std_msgs/Header header')}${header}`,
  'std_msgs/msg/Int32': 'int32 data',
  'test/msg/Late': `string name\nfloat64[] values\nstring[] words\nstd_msgs/Header header${header}`,
};

const writers = new Map(
  Object.entries(schemas).map(([type, text]) => [
    type,
    new MessageWriter(rosmsg.parse(text, { ros2: true })),
  ]),
);

export const headerAt = (ns, frame_id = 'base') => ({
  stamp: { sec: Number(ns / 1_000_000_000n), nanosec: Number(ns % 1_000_000_000n) },
  frame_id,
});

/** One message for `bagBytes`, encoded by Foxglove's writer. */
export const message = (topic, type, logTime, value) => ({
  topic,
  type,
  logTime,
  data: writers.get(type).writeMessage(value),
});

export const count = (topic, logTime, data) =>
  message(topic, 'std_msgs/msg/Int32', logTime, { data });

export const imu = (logTime, fields = {}, topic = '/imu') =>
  message(topic, 'sensor_msgs/msg/Imu', logTime, { header: headerAt(logTime), ...fields });

export const image = (logTime, fields = {}, topic = '/cam') =>
  message(topic, 'sensor_msgs/msg/Image', logTime, {
    header: headerAt(logTime),
    ...{ height: 1, width: 2, encoding: 'mono8', step: 2, data: [1, 2] },
    ...fields,
  });

export const compressors = {
  zstd: (data) => zstd.compress(data),
  lz4: (data) => lz4.compress(data),
  bz2: (data) => data,
};

/** The options of `McapWriter` that leave a file with no summary and no index. */
export const unindexed = {
  useStatistics: false,
  useSummaryOffsets: false,
  useMessageIndex: false,
  useChunkIndex: false,
  repeatChannels: false,
  repeatSchemas: false,
};

/** Each way to lay a file out. */
export const layouts = {
  plain: {},
  zstd: { compression: 'zstd' },
  lz4: { compression: 'lz4' },
  unindexed,
  'unindexed lz4': { ...unindexed, compression: 'lz4' },
  'no message index': { useMessageIndex: false },
  unchunked: { useChunks: false },
};

/** An MCAP file as the reference writer makes it. A message may bring its own `schema`. */
export async function bagBytes(messages, { compression = '', ...options } = {}) {
  await zstd.isLoaded;
  const writable = new TempBuffer();
  const compressChunk = (data) => ({ compression, compressedData: compressors[compression](data) });
  const writer = new McapWriter({ writable, ...(compression && { compressChunk }), ...options });
  await writer.start({ profile: 'ros2', library: 'test' });
  const channels = new Map();
  for (const {
    topic,
    type,
    logTime,
    data,
    schema,
    metadata,
    messageEncoding = 'cdr',
  } of messages) {
    if (!channels.has(topic)) {
      const { encoding = 'ros2msg', text = schemas[type] } = schema ?? {};
      const schemaId = await writer.registerSchema({
        name: type,
        encoding,
        data: Buffer.from(text),
      });
      const channel = { topic, schemaId, messageEncoding, metadata: new Map(metadata) };
      channels.set(topic, await writer.registerChannel(channel));
    }
    if (data === undefined) continue;
    const channelId = channels.get(topic);
    await writer.addMessage({ channelId, sequence: 0, logTime, publishTime: logTime, data });
  }
  await writer.end();
  return Buffer.from(writable.get());
}

export async function writeBag(path, messages, options = {}) {
  writeFileSync(path, await bagBytes(messages, options));
  return path;
}
