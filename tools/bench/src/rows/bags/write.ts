import rosmsg from '@foxglove/rosmsg';
import { MessageWriter } from '@foxglove/rosmsg2-serialization';
import { type Outcome, Output } from '@hsdk/graph';
import { bagSink, openBag, RosImu } from '@hsdk/mcap';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { writeBag } from '../../workloads/bags/files.ts';
import { checksumOf } from '../../workloads/checksum.ts';
import { CountedSource } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { withFile } from '../../workloads/recordings/streams.ts';

const imu = RosImu.create();

class Imu extends CountedSource {
  readonly out = new Output(RosImu);

  compute(): Outcome {
    imu.angular_velocity.z = this.index;
    return this.out.emit(imu, this.index++ * 1e6);
  }
}

function withHsdk(path: string, size: number): () => Promise<unknown> {
  return pipeline((graph) => {
    const sink = graph.op(bagSink({ '/imu': RosImu }), 'bag', { path });
    graph.addFlow(graph.op(Imu, 'imu', size).out, sink.in['/imu']);
  });
}

function withLibraries(path: string, count: number): () => Promise<unknown> {
  const { name, definition } = RosImu.ros.message;
  const writer = new MessageWriter(rosmsg.parse(definition, { ros2: true }));
  const message = { header: { stamp: { sec: 0, nanosec: 0 }, frame_id: '' }, ...imu };
  // Its types ask for a view, but it takes only a buffer.
  const output = new ArrayBuffer(1024) as unknown as Uint8Array;
  const messageAt = (index: number) => {
    message.header.stamp.sec = Math.floor(index / 1000);
    message.header.stamp.nanosec = (index % 1000) * 1e6;
    message.angular_velocity.z = index;
    return { logTime: BigInt(index * 1e6), data: writer.writeMessage(message, output) };
  };
  return () => writeBag(path, { type: name, definition, topics: ['/imu'], count, messageAt });
}

/** The result is what the bag holds. */
function timed(prepare: typeof withHsdk): Contender {
  return (size) =>
    withFile(async (path) => {
      const { figure } = await nsEach(size, prepare(path, size));
      const messages = (await openBag(path)).read();
      const turns = Array.from(messages, (it) => (it.decode() as RosImu).angular_velocity.z);
      return { figure, result: checksumOf(turns.length, (sum, at) => sum.add(turns[at], 0)) };
    });
}

export default {
  work: "Imu messages written to a bag; the peer has Foxglove's serializer",
  unit: 'ns a message',
  size: { full: 200_000, quick: 50_000 },
  contenders: { hsdk: timed(withHsdk), '@mcap/core': timed(withLibraries) },
  targets: [faster('@mcap/core', 2)],
} satisfies Row;
