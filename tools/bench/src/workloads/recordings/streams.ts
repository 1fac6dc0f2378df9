import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { type Outcome, Output, t } from '@hsdk/graph';
import { openRecording, recorder } from '@hsdk/mcap';
import { McapStreamReader, McapWriter } from '@mcap/core';
import { nsEach } from '../harness/meters.ts';
import type { Contender, Row } from '../harness/row.ts';
import { within } from '../harness/targets.ts';
import { withFolder } from './folder.ts';
import { CountedSource } from './integers.ts';
import { pipeline } from './pipeline.ts';

/** A sensor, and the size of one of its samples as CDR. */
export interface Stream {
  readonly Source: new (count: number) => CountedSource;
  readonly bytes: number;
}

const { f64 } = t;
const Imu = t.struct('Imu', { gx: f64, gy: f64, gz: f64, ax: f64, ay: f64, az: f64 });

/** A frame of 1080p RGB. */
export const Frame = t.tensor({ dtype: 'u8', shape: [1080, 1920, 3] });

export const imuStream: Stream = {
  bytes: 52,
  Source: class extends CountedSource {
    readonly out = new Output(Imu);
    private readonly sample = Imu.create();

    compute(): Outcome {
      this.sample.gx = this.index;
      return this.out.emit(this.sample, this.index++ * 1e6);
    }
  },
};

export const frameStream: Stream = {
  bytes: 1080 * 1920 * 3 + 48,
  Source: class extends CountedSource {
    readonly out = new Output(Frame);

    compute(): Outcome {
      const frame = this.out.allocateTensor().unwrap();
      frame.data[0] = this.index;
      return this.out.emit(frame, this.index++ * 1e6);
    }
  },
};

/** Calls `use` with the name of a file that is not there yet, and is gone afterwards. */
export function withFile<T>(use: (file: string) => Promise<T>): Promise<T> {
  return withFolder((folder) => use(join(folder, 'run.mcap')));
}

function record(file: string, { Source }: Stream, size: number): () => Promise<unknown> {
  return pipeline((graph) => graph.op(Source, 'sensor', size), undefined, {
    observers: [recorder(file)],
  });
}

/** The library is given its messages ready encoded, and has its default options. */
async function writeWithLibrary(file: string, { bytes }: Stream, size: number): Promise<void> {
  const handle = await open(file, 'wx');
  let position = 0n;
  const write = async (buffer: Uint8Array): Promise<void> => {
    position += BigInt(buffer.length);
    await handle.write(buffer);
  };
  const writer = new McapWriter({ writable: { write, position: () => position } });
  await writer.start({ profile: '', library: '' });
  const channel = {
    schemaId: 0,
    topic: '/sensor/out',
    messageEncoding: 'cdr',
    metadata: new Map(),
  };
  const channelId = await writer.registerChannel(channel);
  const data = new Uint8Array(bytes).fill(1);
  for (let sequence = 0; sequence < size; sequence++) {
    const logTime = BigInt(sequence * 1e6);
    await writer.addMessage({ channelId, sequence, logTime, publishTime: logTime, data });
  }
  await writer.end();
  await handle.close();
}

/** Counts a file's CDR messages and their bytes, without decoding any. */
async function readWithLibrary(file: string): Promise<{ count: number; bytes: number }> {
  const reader = new McapStreamReader();
  const seen = { count: 0, bytes: 0 };
  let channelId = -1;
  for await (const piece of createReadStream(file, { highWaterMark: 2 ** 20 })) {
    reader.append(piece);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'Channel' && record.messageEncoding === 'cdr') channelId = record.id;
      if (record.type !== 'Message' || record.channelId !== channelId) continue;
      seen.count++;
      seen.bytes += record.data.length;
    }
  }
  return seen;
}

function readWithHsdk(file: string): number {
  let count = 0;
  for (const { data } of openRecording(file).samples()) if (data !== undefined) count++;
  return count;
}

type Contest = Pick<Row, 'contenders' | 'targets'>;

const targets = [within('hsdk', 1.25, '@mcap/core')];

/** A recorded run beside the library writing the same messages. The result is what the file holds. */
export function writing(stream: Stream): Contest {
  const timed =
    (prepare: (file: string, size: number) => () => Promise<unknown>): Contender =>
    (size) =>
      withFile(async (file) => ({
        ...(await nsEach(size, prepare(file, size))),
        result: await readWithLibrary(file),
      }));
  const contenders = {
    hsdk: timed((file, size) => record(file, stream, size)),
    '@mcap/core': timed((file, size) => () => writeWithLibrary(file, stream, size)),
  };
  return { contenders, targets };
}

/** Decoding a recording's samples, beside the library finding its messages. */
export function reading(stream: Stream): Contest {
  const timed =
    (read: (file: string) => unknown): Contender =>
    (size) =>
      withFile(async (file) => {
        await record(file, stream, size)();
        return nsEach(size, () => read(file));
      });
  const contenders = {
    hsdk: timed(readWithHsdk),
    '@mcap/core': timed(async (file) => (await readWithLibrary(file)).count),
  };
  return { contenders, targets };
}
