import { createReadStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CdrWriter } from '@foxglove/cdr';
import zstd from '@foxglove/wasm-zstd';
import { compile } from '@hsdk/compile';
import { type ExecutionContext, Graph, Input, Operator, SimulatedClock } from '@hsdk/graph';
import { type BagTopic, openBag } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { McapStreamReader, McapWriter } from '@mcap/core';
import { nsEach } from '../harness/meters.ts';
import type { Contender, Row } from '../harness/row.ts';
import { within } from '../harness/targets.ts';

const FIRST_SECOND = 1_700_000_000;

/** What a topic holds. */
export interface Sensor {
  readonly type: 'Imu' | 'Image';
  readonly hz: number;
  /** Writes a message's fields after its header. */
  readonly write: (cdr: CdrWriter, index: number) => void;
}

/** A 200 Hz IMU, with nine values that change. */
export const imu: Sensor = {
  type: 'Imu',
  hz: 200,
  write(cdr, index) {
    for (let field = 0; field < 37; field++)
      cdr.float64(field % 12 >= 1 && field % 12 <= 3 ? Math.sin(index * field) : 0);
  },
};

const pixels = Uint8Array.from({ length: 1920 * 1080 * 3 }, (_, at) => (at * at) % 61);

/** 1080p RGB at 25 Hz. */
export const camera: Sensor = {
  type: 'Image',
  hz: 25,
  write: (cdr) =>
    cdr
      .uint32(1080)
      .uint32(1920)
      .string('rgb8')
      .uint8(0)
      .uint32(1920 * 3)
      .uint8Array(pixels, true),
};

/** Lends `use` an indexed bag of `count` messages on `/sensor`, as the reference writer makes it. */
export async function withBag<T>(
  sensor: Sensor,
  count: number,
  compression: '' | 'zstd',
  use: (path: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'hsdk-bench-'));
  try {
    const path = join(folder, 'bag.mcap');
    await writeBag(path, sensor, count, compression);
    return await use(path);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function writeBag(
  path: string,
  sensor: Sensor,
  count: number,
  compression: string,
): Promise<void> {
  await zstd.isLoaded;
  const file = await open(path, 'w');
  let position = 0n;
  const writer = new McapWriter({
    writable: {
      position: () => position,
      async write(bytes): Promise<void> {
        await file.writeFile(bytes);
        position += BigInt(bytes.length);
      },
    },
    compressChunk: (data) => ({
      compression,
      compressedData: compression ? zstd.compress(data) : data,
    }),
  });
  await writer.start({ profile: 'ros2', library: 'bench' });
  const schema = { name: `sensor_msgs/msg/${sensor.type}`, encoding: '', data: new Uint8Array() };
  const schemaId = await writer.registerSchema(schema);
  const channel = { topic: '/sensor', schemaId, messageEncoding: 'cdr', metadata: new Map() };
  const channelId = await writer.registerChannel(channel);
  const buffer = new ArrayBuffer(pixels.length + 1024);
  for (let index = 0; index < count; index++) {
    const sec = FIRST_SECOND + Math.floor(index / sensor.hz);
    const nanosec = (index % sensor.hz) * (1e9 / sensor.hz);
    const cdr = new CdrWriter({ buffer }).int32(sec).uint32(nanosec).string('sensor');
    sensor.write(cdr, index);
    const logTime = BigInt(sec) * 1_000_000_000n + BigInt(nanosec);
    await writer.addMessage({
      channelId,
      sequence: index,
      logTime,
      publishTime: logTime,
      data: cdr.data,
    });
  }
  await writer.end();
  await file.close();
}

/** What a reader saw of a bag. */
export interface Seen {
  messages: number;
  lastStamp: string;
}

/** Opens a bag and plays it, paced by its log times, into a sink that reads each sample. */
export async function playBag(path: string, sensor: Sensor): Promise<Seen> {
  const bag = await openBag(path);
  const topic: BagTopic = sensor.type === 'Imu' ? bag.imu('/sensor') : bag.image('/sensor');
  const seen = { messages: 0, lastStamp: '' };
  class Last extends Operator {
    readonly in = new Input(topic.type);
    private time = Number.NaN;

    compute(): void {
      this.time = this.in.selectedSample().unwrap().captureTime;
      seen.messages++;
    }

    override finish(ctx: ExecutionContext): void {
      seen.lastStamp = String(ctx.clock.toEpochNs(this.time));
    }
  }
  const graph = new Graph('bench', { defaultClock: new SimulatedClock() });
  graph.addFlow(graph.op(bag.source({ topic }), 'bag').out.topic, graph.op(Last, 'last').in);
  const code = await run(compile(graph));
  if (code !== 0) throw new Error(`the run ended with exit code ${code}`);
  return seen;
}

/** Only splits the file into messages, in file order: it decodes none. */
async function split(path: string, validateCrcs: boolean): Promise<Seen> {
  const reader = new McapStreamReader({
    validateCrcs,
    decompressHandlers: { zstd: (bytes, size) => zstd.decompress(bytes, Number(size)) },
  });
  let messages = 0;
  let last = 0n;
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    reader.append(bytes);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type !== 'Message') continue;
      messages++;
      last = record.logTime;
    }
  }
  return { messages, lastStamp: String(last) };
}

/** The contenders and the target of a row that reads one kind of bag. */
export function reading(
  sensor: Sensor,
  compression: '' | 'zstd',
): Pick<Row, 'contenders' | 'targets'> {
  const timed =
    (read: (path: string) => Promise<Seen>): Contender =>
    (size) =>
      withBag(sensor, size, compression, (path) => nsEach(size, () => read(path)));
  return {
    contenders: {
      hsdk: timed((path) => playBag(path, sensor)),
      '@mcap/core': timed((path) => split(path, true)),
      '@mcap/core, no checksums': timed((path) => split(path, false)),
    },
    targets: [within('hsdk', 1.25, '@mcap/core')],
  };
}
