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
import { ValueHash } from '../value-hash.ts';
import { withBag } from './files.ts';
import { camera, contentsOf, imu, type Sensor } from './sensors.ts';

/** What a reader saw of a bag. Being a class instance, it is shared with the sink. */
export class Seen {
  messages = 0;
  lastStampNs = 0n;
  /** Of each message's stamp, from the first, and of all its values. */
  readonly values = new ValueHash();
}

interface Stamp {
  readonly sec: number;
  readonly nanosec: number;
}

class Last extends Operator {
  readonly in: Input;
  private time = Number.NaN;

  constructor(
    type: PayloadType,
    private readonly seen: Seen,
    private readonly hash: Sensor['hash'],
  ) {
    super();
    this.in = new Input(type);
  }

  compute(): void {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    this.time = captureTime;
    this.seen.values.add(captureTime);
    this.hash(this.seen.values, data as never);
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
    graph.addFlow(out.topic, graph.op(Last, 'last', topic.type, seen, sensor.hash).in);
  }, new SimulatedClock())();
  return seen;
}

/** Splits the file into messages, in file order, and with a `sensor` decodes each with Foxglove's reader. */
async function withLibrary(path: string, sensor?: Sensor): Promise<Seen> {
  const reader = new McapStreamReader({
    decompressHandlers: { zstd: (bytes, size) => zstd.decompress(bytes, Number(size)) },
  });
  const seen = new Seen();
  let first: Stamp | undefined;
  let decoder: MessageReader | undefined;
  for await (const bytes of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    reader.append(bytes);
    for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
      if (record.type === 'Schema' && sensor) {
        decoder ??= new MessageReader(rosmsg.parse(`${Buffer.from(record.data)}`, { ros2: true }));
      }
      if (record.type !== 'Message') continue;
      if (sensor && decoder) {
        const message = decoder.readMessage<{ header: { stamp: Stamp } }>(record.data);
        const { stamp } = message.header;
        first ??= stamp;
        seen.values.add((stamp.sec - first.sec) * 1e9 + stamp.nanosec - first.nanosec);
        sensor.hash(seen.values, message as never);
      }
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
  type Read = (path: string) => Promise<Seen>;
  const decode: Read = (path) => withLibrary(path, sensor);
  /** A reader that decodes nothing has its checksum taken by `checker`, once it has been timed. */
  const timed =
    (read: Read, checker?: Read): Contender =>
    (size) =>
      withBag({ ...contentsOf(sensor, size), compression }, async (path) => {
        let seen!: Seen;
        const { figure } = await nsEach(size * times, async () => {
          for (let count = 0; count < times; count++) seen = await read(path);
        });
        const { hash } = (checker ? await checker(path) : seen).values;
        return { figure, result: { messages: seen.messages, lastStampNs: seen.lastStampNs, hash } };
      });
  return {
    contenders: {
      hsdk: timed((path) => playBag(path, sensor)),
      '@mcap/core, only splitting': timed(withLibrary, decode),
      '@mcap/core, decoding': timed(decode),
    },
    targets: [faster('@mcap/core, decoding', 2), faster('@mcap/core, only splitting', 1)],
  };
}
