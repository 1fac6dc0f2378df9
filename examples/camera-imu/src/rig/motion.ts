import { addScaled, GRAVITY, inverse, multiply, rotate, turn, ZERO } from '../attitude/rotation.ts';
import type { Imu, Quaternion, Vector } from '../payloads.ts';

/** A known motion, as functions of the time in seconds. */
export interface Motion {
  orientation(seconds: number): Quaternion;
  /** In the world's axes and m/s², without gravity. */
  acceleration(seconds: number): Vector;
}

/** A camera carried by hand: it pans, nods and sways. */
export const handheld: Motion = {
  orientation(s: number): Quaternion {
    const pan = turn({ x: 0, y: 0, z: 1.2 * Math.sin(0.5 * s) }, 1);
    const nod = turn({ x: 0.5 * Math.sin(1.3 * s), y: 0.4 * Math.sin(0.9 * s + 1), z: 0 }, 1);
    return multiply(pan, nod);
  },
  acceleration(s: number): Vector {
    return { x: 1.5 * Math.sin(2.3 * s), y: Math.sin(3.1 * s), z: 0.8 * Math.sin(4.7 * s) };
  },
};

/** What a perfect IMU reads during a motion. */
export function perfectImu(motion: Motion, seconds: number): Imu {
  const step = 1e-5;
  const turned = multiply(
    inverse(motion.orientation(seconds - step)),
    motion.orientation(seconds + step),
  );
  const force = addScaled(motion.acceleration(seconds), { x: 0, y: 0, z: 1 }, GRAVITY);
  return {
    // A small rotation's vector part is half its angle, and this one took two steps.
    gyro: addScaled(ZERO, turned, 1 / step),
    accel: rotate(inverse(motion.orientation(seconds)), force),
  };
}
