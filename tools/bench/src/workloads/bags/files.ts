import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import zstd from '@foxglove/wasm-zstd';
import { McapWriter } from '@mcap/core';
import { withFolder } from '../folder.ts';

/** What a bag holds: topics of one type, and messages on them. */
export interface BagContents {
  readonly type: string;
  readonly definition: string;
  readonly topics: readonly string[];
  readonly count: number;
  /** A message, on the topics in turn. Its data may be overwritten by the next call. */
  readonly messageAt: (index: number) => { logTime: bigint; data: Uint8Array };
  readonly compression?: '' | 'zstd';
  readonly chunkSize?: number;
  /** Whether its topics' ids begin at 1, as rosbag2's do. An empty topic then takes the id 0. */
  readonly countsFromOne?: boolean;
}

/** Lends `use` an indexed bag, as the reference writer makes it. */
export function withBag<T>(contents: BagContents, use: (path: string) => Promise<T>): Promise<T> {
  return withFolder(async (folder) => {
    const path = join(folder, 'bag.mcap');
    await writeBag(path, contents);
    return use(path);
  });
}

/** Writes an indexed bag with the reference writer. */
export async function writeBag(path: string, contents: BagContents): Promise<void> {
  const { type, definition, topics, count, messageAt, compression = '', chunkSize } = contents;
  await zstd.isLoaded;
  const file = await open(path, 'w');
  let position = 0n;
  const writer = new McapWriter({
    chunkSize,
    writable: {
      position: () => position,
      async write(bytes): Promise<void> {
        writeFileSync(file.fd, bytes);
        position += BigInt(bytes.length);
      },
    },
    compressChunk: (data) => ({
      compression,
      compressedData: compression ? zstd.compress(data) : data,
    }),
  });
  await writer.start({ profile: 'ros2', library: 'bench' });
  const schema = { name: type, encoding: 'ros2msg', data: Buffer.from(definition) };
  const schemaId = await writer.registerSchema(schema);
  const channel = { schemaId, messageEncoding: 'cdr', metadata: new Map() };
  if (contents.countsFromOne) await writer.registerChannel({ ...channel, topic: '/empty' });
  const channelIds: number[] = [];
  for (const topic of topics) channelIds.push(await writer.registerChannel({ ...channel, topic }));
  for (let sequence = 0; sequence < count; sequence++) {
    const { logTime, data } = messageAt(sequence);
    const channelId = channelIds[sequence % topics.length];
    await writer.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
  }
  await writer.end();
  await file.close();
}
