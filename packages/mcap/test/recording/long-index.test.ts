import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openOutput } from '@hsdk/files';
import { McapIndexedReader, TempBuffer } from '@mcap/core';
import { expect, test } from 'vitest';
import { RecordingFile } from '../../src/recording/recording-file.ts';
import { newFile } from '../scratch.ts';

const times = Array.from({ length: 1500 }, (_, index) => BigInt(7 + ((index + 700) % 1500)));

test.each([
  ['waits on the disk', newFile],
  ['has no place on the disk', () => join(dirname(newFile()), 'n'.repeat(250))],
])('the index of a long recording, which %s, is whole and leaves no file', async (_, name) => {
  const path = name();
  const before = readdirSync(dirname(path)).length;
  const output = openOutput(path);
  const file = new RecordingFile(output);
  const channel = file.addChannel('/a', { messageEncoding: 'json' }, {});
  for (const [sequence, time] of times.entries()) {
    const stamp = { high: 0, low: Number(time) };
    file.beginMessage(channel, sequence, stamp, stamp).addText(`${time}`);
    file.endMessage();
    file.flush();
  }
  expect(readdirSync(dirname(path))).toHaveLength(before + 1);
  file.end();
  output.commitSync();

  const readable = new TempBuffer(readFileSync(path));
  const reader = await McapIndexedReader.Initialize({ readable });
  expect(reader.chunkIndexes.map((it) => it.messageStartTime)).toEqual(times);
  expect(reader.statistics).toMatchObject({
    chunkCount: 1500,
    messageStartTime: 7n,
    messageEndTime: 1506n,
  });
  const found = [];
  for await (const { data } of reader.readMessages({ startTime: 1000n, endTime: 1001n })) {
    found.push(Buffer.from(data).toString());
  }
  expect(found).toEqual(['1000', '1001']);
});
