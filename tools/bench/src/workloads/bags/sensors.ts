import { crc32 } from 'node:zlib';
import { CdrWriter } from '@foxglove/cdr';
import type { RosImu } from '@hsdk/mcap';
import type { ValueHash } from '../value-hash.ts';
import type { BagContents } from './files.ts';

const FIRST_SECOND = 1_700_000_000;

/** What a topic holds. */
export interface Sensor {
  readonly type: string;
  readonly hz: number;
  /** The definition of its fields after the header. */
  readonly fields: string;
  /** Writes those fields. */
  readonly write: (cdr: CdrWriter, index: number) => void;
  /** Adds all of a decoded message's values to a checksum. */
  readonly hash: (sum: ValueHash, message: never) => void;
}

type Vector = RosImu['angular_velocity'];

interface Odometry {
  readonly header: { readonly frame_id: string };
  readonly child_frame_id: string;
  readonly pose: {
    pose: { position: Vector; orientation: RosImu['orientation'] };
    covariance: Float64Array;
  };
  readonly twist: { twist: { linear: Vector; angular: Vector }; covariance: Float64Array };
}

function addVector(sum: ValueHash, { x, y, z }: Vector): void {
  sum.add(x);
  sum.add(y);
  sum.add(z);
}

/** The definition of a type that another uses. */
const section = (name: string, fields: string): string =>
  `\n${'='.repeat(80)}\nMSG: ${name}\n${fields}`;

const vector = section('geometry_msgs/Vector3', 'float64 x\nfloat64 y\nfloat64 z');
const quaternion = section(
  'geometry_msgs/Quaternion',
  'float64 x\nfloat64 y\nfloat64 z\nfloat64 w',
);

/** A 200 Hz IMU, with nine values that change. */
export const imu: Sensor = {
  type: 'sensor_msgs/msg/Imu',
  hz: 200,
  fields: `geometry_msgs/Quaternion orientation\nfloat64[9] orientation_covariance
geometry_msgs/Vector3 angular_velocity\nfloat64[9] angular_velocity_covariance
geometry_msgs/Vector3 linear_acceleration\nfloat64[9] linear_acceleration_covariance${vector}${quaternion}`,
  write(cdr, index) {
    for (let field = 0; field < 37; field++)
      cdr.float64(field % 12 >= 1 && field % 12 <= 3 ? Math.sin(index * field) : 0);
  },
  hash(sum, message: RosImu) {
    addVector(sum, message.orientation);
    sum.add(message.orientation.w);
    sum.addAll(message.orientation_covariance);
    addVector(sum, message.angular_velocity);
    sum.addAll(message.angular_velocity_covariance);
    addVector(sum, message.linear_acceleration);
    sum.addAll(message.linear_acceleration_covariance);
  },
};

const pixels = Uint8Array.from({ length: 1920 * 1080 * 3 }, (_, at) => (at * at) % 61);

/** 1080p RGB at 25 Hz. */
export const camera: Sensor = {
  type: 'sensor_msgs/msg/Image',
  hz: 25,
  fields:
    'uint32 height\nuint32 width\nstring encoding\nuint8 is_bigendian\nuint32 step\nuint8[] data',
  write: (cdr) =>
    cdr
      .uint32(1080)
      .uint32(1920)
      .string('rgb8')
      .uint8(0)
      .uint32(1920 * 3)
      .uint8Array(pixels, true),
  hash: (sum, image: { data: Uint8Array }) => sum.add(crc32(image.data)),
};

/** Odometry at 50 Hz: nested structs, two names and two arrays. */
export const odometry: Sensor = {
  type: 'nav_msgs/msg/Odometry',
  hz: 50,
  fields: [
    'string child_frame_id\ngeometry_msgs/PoseWithCovariance pose\ngeometry_msgs/TwistWithCovariance twist',
    section('geometry_msgs/PoseWithCovariance', 'Pose pose\nfloat64[36] covariance'),
    section('geometry_msgs/TwistWithCovariance', 'Twist twist\nfloat64[36] covariance'),
    section('geometry_msgs/Pose', 'Point position\nQuaternion orientation'),
    section('geometry_msgs/Twist', 'Vector3 linear\nVector3 angular'),
    section('geometry_msgs/Point', 'float64 x\nfloat64 y\nfloat64 z'),
    vector,
    quaternion,
  ].join(''),
  write(cdr, index) {
    cdr.string('base_link');
    for (let field = 0; field < 85; field++) cdr.float64(field < 7 ? Math.sin(index * field) : 0);
  },
  hash(sum, { header, child_frame_id, pose, twist }: Odometry) {
    sum.addText(header.frame_id);
    sum.addText(child_frame_id);
    addVector(sum, pose.pose.position);
    addVector(sum, pose.pose.orientation);
    sum.add(pose.pose.orientation.w);
    sum.addAll(pose.covariance);
    addVector(sum, twist.twist.linear);
    addVector(sum, twist.twist.angular);
    sum.addAll(twist.covariance);
  },
};

/** A bag with `count` messages of a sensor, on `/sensor`. */
export function contentsOf({ type, hz, fields, write }: Sensor, count: number): BagContents {
  const header = section('std_msgs/Header', 'builtin_interfaces/Time stamp\nstring frame_id');
  const buffer = new ArrayBuffer(pixels.length + 1024);
  return {
    type,
    definition: `std_msgs/Header header\n${fields}${header}`,
    topics: ['/sensor'],
    count,
    messageAt(index) {
      const sec = FIRST_SECOND + Math.floor(index / hz);
      const nanosec = (index % hz) * (1e9 / hz);
      const cdr = new CdrWriter({ buffer }).int32(sec).uint32(nanosec).string('sensor');
      write(cdr, index);
      return { logTime: BigInt(sec) * 1_000_000_000n + BigInt(nanosec), data: cdr.data };
    },
  };
}
