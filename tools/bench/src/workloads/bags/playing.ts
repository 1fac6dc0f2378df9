import { createReadStream } from 'node:fs';
import rosmsg from '@foxglove/rosmsg';
import { MessageReader } from '@foxglove/rosmsg2-serialization';
import zstd from '@foxglove/wasm-zstd';
import {
  type ExecutionContext,
  Input,
  Operator,
  type PayloadType,
  SimulatedClock,
} from '@hsdk/graph';
import { type Bag, type BagTopic, openBag } from '@hsdk/mcap';
import { McapStreamReader } from '@mcap/core';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { pipeline } from '../pipeline.ts';
import { withBag } from './files.ts';
import { camera, contentsOf, imu, type Sensor } from './sensors.ts';

/** What a reader saw of a bag. Being a class instance, it is shared with the sink. */
export class Seen {
  messages = 0;
  lastStampNs = 0n;
}

class Last extends Operator {
  readonly in: Input;
  private time = Number.NaN;

  constructor(
    type: PayloadType,
    private readonly seen: Seen,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(): void {
    this.time = this.in.selectedSample().unwrap().captureTime;
    this.seen.messages++;
  }

  override finish(ctx: ExecutionContext): void {
    this.seen.lastStampNs = ctx.clock.toEpochNs(this.time);
  }
}

function topicOf(bag: Bag, sensor: Sensor): BagTopic {
  if (sensor === camera) return bag.image('/sensor');
  return sensor === imu ? bag.imu('/sensor') : bag.decoded('/sensor');
}

/** Opens a bag and plays it, paced by its log times, into a sink that reads each sample. */
export async function playBag(path: string, sensor: Sensor): Promise<Seen> {
  const bag = await openBag(path);
  const topic = topicOf(bag, sensor);
  const seen = new Seen();
  await pipeline((graph) => {
    const { out } = graph.op(bag.source({ topic }), 'bag');
    graph.addFlow(out.topic, graph.op(Last, 'last', topic.type, seen).in);
  }, new SimulatedClock())();
  return seen;
}

/** Splits the file into messages, in file order, and may decode each with Foxglove's reader. */
async function withLibrary(path: string, decodes: boolean): Promise<Seen> {
  const reader = new McapStreamReader({
    decompressHandlers: { zstd: (bytes, size) => zstd.decompress(bytes, Number(size)) },
  });
  const seen = new Seen();
  let decoder: MessageReader | undefined;
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    reader.append(bytes);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'Schema' && decodes) {
        decoder ??= new MessageReader(rosmsg.parse(`${Buffer.from(record.data)}`, { ros2: true }));
      }
      if (record.type !== 'Message') continue;
      decoder?.readMessage(record.data);
      seen.messages++;
      seen.lastStampNs = record.logTime;
    }
  }
  return seen;
}

/** The contenders and the targets of a row that reads one kind of bag, `times` times over. */
export function reading(
  sensor: Sensor,
  compression: '' | 'zstd',
  times = 1,
): Pick<Row, 'contenders' | 'targets'> {
  const timed =
    (read: (path: string) => Promise<Seen>): Contender =>
    (size) =>
      withBag({ ...contentsOf(sensor, size), compression }, (path) =>
        nsEach(size * times, async () => {
          for (let again = 1; again < times; again++) await read(path);
          return { ...(await read(path)) };
        }),
      );
  return {
    contenders: {
      hsdk: timed((path) => playBag(path, sensor)),
      '@mcap/core, only splitting': timed((path) => withLibrary(path, false)),
      '@mcap/core, decoding': timed((path) => withLibrary(path, true)),
    },
    targets: [faster('@mcap/core, decoding', 2), faster('@mcap/core, only splitting', 1)],
  };
}
