// What the ROS 2 example reuses.
export { Autopilot } from './autopilot/autopilot.ts';
export { Imu, Point, Scan, Velocity, Wheels } from './payloads.ts';
export { type Faults, Robot } from './robot/robot.ts';
export { LIDAR_RANGE, RAYS } from './robot/sensors.ts';
export { buildRover } from './rover.ts';
