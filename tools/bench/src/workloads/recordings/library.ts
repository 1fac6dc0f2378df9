import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { McapStreamReader, McapWriter } from '@mcap/core';

/** The topic of the one sensor that the rows record. */
const TOPIC = '/sensor/out';

/** Writes messages with `@mcap/core` and its default options. */
export async function writeWithLibrary(
  file: string,
  count: number,
  encode: (index: number) => Uint8Array,
): Promise<void> {
  const handle = await open(file, 'wx');
  let position = 0n;
  const write = async (buffer: Uint8Array): Promise<void> => {
    position += BigInt(buffer.length);
    await handle.write(buffer);
  };
  const writer = new McapWriter({ writable: { write, position: () => position } });
  await writer.start({ profile: '', library: '' });
  const channel = { schemaId: 0, topic: TOPIC, messageEncoding: '', metadata: new Map() };
  const channelId = await writer.registerChannel(channel);
  for (let sequence = 0; sequence < count; sequence++) {
    const logTime = BigInt(sequence * 1e6);
    const data = encode(sequence);
    await writer.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
  }
  await writer.end();
  await handle.close();
}

/** Gives `take` each of the sensor's messages, as `@mcap/core` finds them, and counts them. */
export async function readWithLibrary(
  file: string,
  take: (data: Uint8Array) => void = () => {},
): Promise<number> {
  const reader = new McapStreamReader();
  let count = 0;
  let channelId = -1;
  for await (const piece of createReadStream(file, { highWaterMark: 2 ** 20 })) {
    reader.append(piece);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'Channel' && record.topic === TOPIC) channelId = record.id;
      if (record.type !== 'Message' || record.channelId !== channelId) continue;
      count++;
      take(record.data);
    }
  }
  return count;
}
