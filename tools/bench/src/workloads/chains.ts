import { t } from '@hsdk/graph';
import type { Chain } from './written.ts';

/** Integers through any number of relays. */
export const integers = (relays: number): Chain => ({
  type: t.i32,
  relays,
  first: 'index',
  step: (k) => `(value ${'+^'[k % 2]} ${k + 1}) & 0xffffff`,
  last: 'value',
});

export const floats: Chain = {
  type: t.f64,
  relays: 8,
  first: 'index * 0.37',
  step: (k) => `value * 1.0${k + 1} - 0.${k + 1}`,
  last: 'value | 0',
};

const pose = {
  relays: 8,
  first: '{ id: index, x: index * 0.5, y: 0.25, z: -0.75, yaw: 0.125 }',
  step: (k: number) =>
    `{ id: value.id, x: value.x + 0.${k + 1}, y: value.y * 1.5, z: value.z, yaw: value.yaw - 0.5 }`,
  last: 'value.id + (value.x + value.y + value.z + value.yaw | 0)',
};

export const structs: Chain = {
  ...pose,
  type: t.struct('Pose', { id: t.u32, x: t.f64, y: t.f64, z: t.f64, yaw: t.f64 }),
};

export const messages: Chain = { ...pose, type: t.message('Pose') };

const vector = t.array(t.f32, 3);

/** Every value is a multiple of a quarter, which an `f32` holds exactly. */
export const nested: Chain = {
  type: t.struct('Imu', { gyro: vector, accel: vector }),
  relays: 8,
  first: '{ gyro: [(index & 0xffff) * 0.25, 0.5, 1.5], accel: [0.25, 0.5, 9.75] }',
  step: (k) =>
    `{ gyro: [value.gyro[0] + ${k}.25, value.gyro[1], value.gyro[2] * 2], accel: value.accel }`,
  last: 'value.gyro[0] + value.gyro[2] + value.accel[2] | 0',
};
