// The rover's payloads as the messages that a ROS robot would have. Stamps are the capture times.
import { Imu, LIDAR_RANGE, Point, RAYS, Scan, Velocity, Wheels } from '@hsdk/example-rover';
import { t } from '@hsdk/graph';
import { rosType } from '@hsdk/ros2';
import { topic } from './topic.ts';

export const CMD_VEL = topic({
  name: '/cmd_vel',
  rate: 100,
  types: [Velocity, rosType('geometry_msgs/msg/Twist')],
  toRos: ({ speed, turnRate }) => ({ linear: { x: speed }, angular: { z: turnRate } }),
  fromRos: ({ linear, angular }) => ({ speed: linear.x, turnRate: angular.z }),
});

/** A covariance that starts with -1 says that the sensor does not measure that. */
const UNKNOWN = [-1, 0, 0, 0, 0, 0, 0, 0, 0];

export const IMU = topic({
  name: '/imu',
  rate: 400,
  types: [Imu, rosType('sensor_msgs/msg/Imu')],
  toRos: ({ turnRate }) => ({
    header: { frame_id: 'base_link' },
    angular_velocity: { z: turnRate },
    orientation_covariance: UNKNOWN,
    linear_acceleration_covariance: UNKNOWN,
  }),
  fromRos: ({ angular_velocity }) => ({ turnRate: angular_velocity.z }),
});

const RAY_STEP = (2 * Math.PI) / RAYS;

export const SCAN = topic({
  name: '/scan',
  rate: 10,
  types: [Scan, rosType('sensor_msgs/msg/LaserScan')],
  toRos(hits) {
    const ranges = new Float32Array(RAYS).fill(Infinity);
    for (const { bearing, range } of hits) ranges[Math.round(bearing / RAY_STEP)] = range;
    return {
      header: { frame_id: 'base_link' },
      angle_max: (RAYS - 1) * RAY_STEP,
      angle_increment: RAY_STEP,
      range_max: LIDAR_RANGE,
      ranges,
    };
  },
  fromRos: ({ ranges, angle_min, angle_increment, range_min, range_max }) =>
    Array.from(ranges, (range, ray) => ({
      bearing: angle_min + ray * angle_increment,
      range,
    })).filter(({ range }) => range >= range_min && range <= range_max),
});

const WHEEL_RADIUS = 0.1;
const WHEELS = ['left_wheel', 'right_wheel'];

export const JOINT_STATES = topic({
  name: '/joint_states',
  rate: 50,
  types: [Wheels, rosType('sensor_msgs/msg/JointState')],
  toRos: ({ left, right }) => ({
    name: WHEELS,
    position: [left / WHEEL_RADIUS, right / WHEEL_RADIUS],
  }),
  accepts: ({ name, position }) =>
    WHEELS.every((wheel) => Number.isFinite(position[name.indexOf(wheel)])),
  fromRos({ name, position }) {
    const [left, right] = WHEELS.map((wheel) => position[name.indexOf(wheel)] * WHEEL_RADIUS);
    return { left, right };
  },
});

/** The rover starts on the equator at longitude 0, and faces east. */
const METRES_PER_DEGREE = 111_320;

export const FIX = topic({
  name: '/fix',
  rate: 5,
  types: [Point, rosType('sensor_msgs/msg/NavSatFix')],
  toRos: ({ x, y }) => ({
    header: { frame_id: 'base_link' },
    status: { status: 0 },
    longitude: x / METRES_PER_DEGREE,
    latitude: y / METRES_PER_DEGREE,
  }),
  accepts: ({ status }) => status.status >= 0,
  fromRos: ({ longitude, latitude }) => ({
    x: longitude * METRES_PER_DEGREE,
    y: latitude * METRES_PER_DEGREE,
  }),
});

export const EMERGENCY_STOP = topic({
  name: '/emergency_stop',
  rate: 50,
  types: [t.bool, rosType('std_msgs/msg/Bool')],
  toRos: (data) => ({ data }),
  fromRos: ({ data }) => data,
});
