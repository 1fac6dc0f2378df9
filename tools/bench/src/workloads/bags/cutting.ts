import { createReadStream, writeSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import zstd from '@foxglove/wasm-zstd';
import { openBag } from '@hsdk/mcap';
import { McapIndexedReader, McapStreamReader, McapWriter } from '@mcap/core';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { withBag } from './files.ts';
import { contentsOf, type Sensor } from './sensors.ts';

const decompressHandlers = {
  zstd: (bytes: Uint8Array, size: bigint) => zstd.decompress(bytes, Number(size)),
};

interface Part {
  readonly topics: string[];
  readonly start: bigint;
  readonly end: bigint;
}

type Cutter = (from: string, to: string, part: Part, compression: '' | 'zstd') => Promise<unknown>;

const hsdk: Cutter = async (from, to, part) => (await openBag(from)).cut(to, part);

/** Reads by the index and writes with the library's writer. It too checks checksums and syncs its file. */
const withLibrary: Cutter = async (from, to, { topics, start, end }, compression) => {
  const [input, output] = await Promise.all([open(from), open(to, 'wx')]);
  const readable = {
    size: async () => BigInt((await input.stat()).size),
    async read(offset: bigint, size: bigint) {
      const bytes = Buffer.allocUnsafe(Number(size));
      await input.read(bytes, 0, bytes.length, Number(offset));
      return bytes;
    },
  };
  const reader = await McapIndexedReader.Initialize({ readable, decompressHandlers });
  let position = 0n;
  const writer = new McapWriter({
    writable: {
      position: () => position,
      async write(bytes): Promise<void> {
        position += BigInt(writeSync(output.fd, bytes));
      },
    },
    compressChunk: compression
      ? (data) => ({ compression, compressedData: zstd.compress(data, 1) })
      : undefined,
  });
  await writer.start(reader.header);
  const ids = new Map<number, number>();
  for (const channel of reader.channelsById.values()) {
    const schema = reader.schemasById.get(channel.schemaId);
    if (!schema || !topics.includes(channel.topic)) continue;
    const schemaId = await writer.registerSchema(schema);
    ids.set(channel.id, await writer.registerChannel({ ...channel, schemaId }));
  }
  for await (const message of reader.readMessages({
    topics,
    startTime: start,
    endTime: end - 1n,
  })) {
    message.channelId = ids.get(message.channelId) as number;
    await writer.addMessage(message);
  }
  await writer.end();
  await output.sync();
  await Promise.all([input.close(), output.close()]);
};

/** Of each message's topic, times, sequence number and bytes. */
async function checksumOf(path: string): Promise<object> {
  const reader = new McapStreamReader({ decompressHandlers });
  const topics = new Map<number, string>();
  const sum = { messages: 0, crc: 0 };
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    reader.append(bytes);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'Channel') topics.set(record.id, record.topic);
      if (record.type !== 'Message') continue;
      const { channelId, logTime, publishTime, sequence, data } = record;
      sum.crc = crc32(
        data,
        crc32(`${topics.get(channelId)} ${logTime} ${publishTime} ${sequence}`, sum.crc),
      );
      sum.messages++;
    }
  }
  return sum;
}

/** The contenders and the target of a row that copies the middle half of a bag, of some of its four topics. */
export function cutting(
  sensor: Sensor,
  compression: '' | 'zstd',
  topicCount = 3,
): Pick<Row, 'unit' | 'contenders' | 'targets'> {
  const timed =
    (cut: Cutter): Contender =>
    (size) => {
      const contents = {
        ...contentsOf(sensor, size),
        topics: ['/a', '/b', '/c', '/d'],
        countsFromOne: true,
        compression,
      };
      const [start, end] = [size / 4, (3 * size) / 4].map(
        (index) => contents.messageAt(index).logTime,
      );
      return withBag(contents, async (path) => {
        const copy = `${path}.part.mcap`;
        const part = { topics: contents.topics.slice(0, topicCount), start, end };
        const { figure } = await nsEach((topicCount * size) / 8, () =>
          cut(path, copy, part, compression),
        );
        return { figure, result: await checksumOf(copy) };
      });
    };
  return {
    unit: 'ns a message copied',
    contenders: { hsdk: timed(hsdk), '@mcap/core': timed(withLibrary) },
    targets: [faster('@mcap/core', 2)],
  };
}
