import rosmsg from '@foxglove/rosmsg';
import { MessageReader } from '@foxglove/rosmsg2-serialization';
import { type RosType, rosType } from '@hsdk/ros2';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';

type Decode = (bytes: Uint8Array) => unknown;

/** A message, and a number from near its end. */
function sample<T>(
  type: RosType<T>,
  message: Parameters<RosType<T>['encode']>[0],
  last: (message: T) => number,
) {
  return {
    type: type as RosType,
    bytes: type.encode(message),
    last: last as (message: unknown) => number,
  };
}

const header = { stamp: { sec: 1_700_000_000, nanosec: 5 }, frame_id: 'base_link' };
const ranges = Array.from({ length: 360 }, (_, index) => index / 4);
const transform = { header, child_frame_id: 'left_front_wheel' };

const samples = {
  Imu: sample(
    rosType('sensor_msgs/msg/Imu'),
    { header, linear_acceleration: { z: 9.75 } },
    (it) => it.linear_acceleration.z,
  ),
  Odometry: sample(
    rosType('nav_msgs/msg/Odometry'),
    { header, child_frame_id: 'odom', twist: { twist: { angular: { z: 0.5 } } } },
    (it) => it.twist.twist.angular.z,
  ),
  LaserScan: sample(
    rosType('sensor_msgs/msg/LaserScan'),
    { header, ranges, intensities: ranges },
    (it) => it.intensities[359],
  ),
  TFMessage: sample(
    rosType('tf2_msgs/msg/TFMessage'),
    { transforms: Array(4).fill(transform) },
    (it) => it.transforms[3].transform.rotation.w,
  ),
};

function decoding(decoderOf: (type: RosType) => Decode): Contender {
  const cases = Object.entries(samples).map(([name, it]) => ({
    name,
    ...it,
    decode: decoderOf(it.type),
  }));
  return async (count) => {
    const metrics: Record<string, number> = {};
    let sum = 0;
    for (const { name, bytes, last, decode } of cases) {
      const startMs = performance.now();
      for (let index = 0; index < count; index++) sum += last(decode(bytes));
      metrics[`${name} ns`] = ((performance.now() - startMs) * 1e6) / count;
    }
    return {
      figure: Object.values(metrics).reduce((a, b) => a + b) / cases.length,
      result: sum,
      metrics,
    };
  };
}

export default {
  work: 'Imu, Odometry, LaserScan and TFMessage from CDR to objects, in equal numbers',
  unit: 'ns a message',
  size: { full: 40_000, quick: 20_000 },
  contenders: {
    hsdk: decoding((type) => type.decode),
    foxglove: decoding(({ definition }) => {
      const reader = new MessageReader(rosmsg.parse(definition, { ros2: true }));
      return (bytes) => reader.readMessage(bytes);
    }),
  },
  targets: [faster('foxglove', 2)],
} satisfies Row;
