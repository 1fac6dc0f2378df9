import { type Infer, t } from '@hsdk/graph';
import {
  bytesOf,
  CDR_HEADER_BYTES,
  cdrKind,
  checkRoom,
  type MessageBytes,
  messageOf,
} from '../cdr/cursor.ts';
import { rosType } from './message.ts';
import { type RosPayload, withCodec } from './payload.ts';

const Vector3 = t.struct('geometry_msgs/Vector3', { x: t.f64, y: t.f64, z: t.f64 });
const Covariance = t.array(t.f64, 9);

const Imu = t.struct('sensor_msgs/Imu', {
  orientation: t.struct('geometry_msgs/Quaternion', { x: t.f64, y: t.f64, z: t.f64, w: t.f64 }),
  orientation_covariance: Covariance,
  angular_velocity: Vector3,
  angular_velocity_covariance: Covariance,
  linear_acceleration: Vector3,
  linear_acceleration_covariance: Covariance,
});

/** `sensor_msgs/Imu` without its header, in rad/s and m/s². It is a struct, so a sample allocates nothing. */
export const RosImu: typeof Imu & Pick<RosPayload, 'ros'> = withCodec(Imu, {
  get message() {
    return rosType('sensor_msgs/msg/Imu');
  },
  reader: imuDecoder,
  write(cdr, value, header) {
    cdr.header(header);
    const at = cdr.take(8, Imu.codec.bytes / 8);
    Imu.codec.write(cdr.view, at, value);
  },
});
/** A value of {@link RosImu}. */
export type RosImu = Infer<typeof RosImu>;

/** Where the length of the header's frame id is, from the message's start. */
const FRAME_ID_AT = CDR_HEADER_BYTES + 8;

/** Gives one object again and again. After its header, the message is the struct's own encoding. */
export function imuDecoder(): (message: MessageBytes) => RosImu {
  const { codec } = RosImu;
  const swapped = Buffer.alloc(codec.bytes);
  const swappedView = messageOf(swapped).view;
  const value = codec.read(swappedView, 0) as RosImu;
  return (message) => {
    const { view, start, end } = message;
    const kind = cdrKind(message);
    const isLittle = (kind & 1) === 1;
    checkRoom(FRAME_ID_AT + 4, end - start);
    const headerBytes = 12 + view.getUint32(start + FRAME_ID_AT, isLittle);
    const alignment = kind > 1 ? 4 : 8;
    const at = CDR_HEADER_BYTES + Math.ceil(headerBytes / alignment) * alignment;
    checkRoom(at + codec.bytes, end - start);
    if (isLittle) return codec.readInto(view, start + at, value) as RosImu;
    swapped.set(bytesOf(message).subarray(at, at + codec.bytes));
    swapped.swap64();
    return codec.readInto(swappedView, 0, value) as RosImu;
  };
}
