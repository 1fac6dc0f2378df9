import { type Infer, t } from '@hsdk/graph';

/** A vector in three dimensions. */
export const Vector = t.struct('Vector', { x: t.f64, y: t.f64, z: t.f64 });
export type Vector = Infer<typeof Vector>;

/** A unit quaternion that takes the IMU's axes to the world's, where z is up. */
export const Quaternion = t.struct('Quaternion', { w: t.f64, x: t.f64, y: t.f64, z: t.f64 });
export type Quaternion = Infer<typeof Quaternion>;

/** One IMU sample: rate of turn in rad/s, and specific force in m/s². */
export const Imu = t.struct('Imu', { gyro: Vector, accel: Vector });
export type Imu = Infer<typeof Imu>;

/** The filter's state after an IMU sample. `samples` counts all that it has taken in. */
export const Attitude = t.struct('Attitude', {
  orientation: Quaternion,
  rate: Vector,
  samples: t.f64,
});
export type Attitude = Infer<typeof Attitude>;

/**
 * The orientation at a frame, with the number of IMU samples since the frame before. Where no IMU
 * sample is recent, `fresh` is false and the orientation is the last known, or else the identity.
 */
export const Pose = t.struct('Pose', { orientation: Quaternion, imuSamples: t.u32, fresh: t.bool });
export type Pose = Infer<typeof Pose>;

/** A grey picture of 160 by 120. */
export const Frame = t.tensor({ dtype: 'u8', shape: [120, 160] });
