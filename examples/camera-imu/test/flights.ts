import {
  inverse,
  levelling,
  multiply,
  perfectImu,
  rotate,
  seededNoise,
  tiltDegrees,
  turn,
} from '@hsdk/camera-imu';

const G = 9.80665;
const axes = ['x', 'y', 'z'];
const each = (f) => Object.fromEntries(axes.map((axis, i) => [axis, f(axis, i)]));

/**
 * A multirotor that is already flying: its thrust, along the IMU's x axis, is all that the
 * accelerometer feels besides the rotors. `speed` is the RMS of its horizontal velocity.
 */
export function flight({ seed, speed, bias, seconds = 60 }) {
  const noise = seededNoise(seed * 7919);
  const waves = [0.15, 0.35, 0.6, 1, 1.7, 2.9].map((rate) => ({
    rate,
    size: noise(),
    phase: noise(),
  }));
  const acceleration = (s) =>
    each((axis) => {
      let sum = 0;
      for (const { rate, size, phase } of waves) {
        sum += size[axis] * Math.min(rate, 1) * Math.cos(rate * s + 9 * phase[axis]);
      }
      return sum * speed * (axis === 'z' ? 0.15 : 0.42);
    });
  const mount = levelling({ x: 0.94, y: 0.02, z: -0.33 });
  const orientation = (s) => {
    const a = acceleration(s);
    const lean = inverse(levelling({ ...a, z: a.z + G }));
    const heading = turn({ x: 0, y: 0, z: 1.5 * Math.sin(0.3 * s + seed) + 0.1 * s }, 1);
    return multiply(multiply(lean, heading), mount);
  };
  return Array.from({ length: seconds * 200 }, (_, i) => {
    const s = i / 200;
    const { gyro, accel } = perfectImu({ orientation, acceleration }, s);
    const [a, g] = [noise(), noise()];
    const rotor = (k) =>
      Math.sin(2 * Math.PI * 83 * s + k) + Math.sin(2 * Math.PI * 31 * s + 2 * k);
    return {
      s,
      gyro: each((axis, k) => gyro[axis] * 1.005 + bias[axis] + 0.02 * g[axis] + 0.04 * rotor(k)),
      accel: each((axis, k) => accel[axis] + 0.08 + 0.7 * a[axis] + 2 * rotor(k + 1)),
      truth: orientation(s),
    };
  });
}

/** Mahony's filter, with proportional and integral feedback from the accelerometer. */
export class Mahony {
  orientation;
  bias = { x: 0, y: 0, z: 0 };

  constructor(kp, ki) {
    Object.assign(this, { kp, ki });
  }

  update({ gyro, accel }, seconds) {
    this.orientation ??= levelling(accel);
    const size = Math.hypot(accel.x, accel.y, accel.z);
    const up = rotate(inverse(this.orientation), { x: 0, y: 0, z: 1 });
    const error = each((_, i) => {
      const [p, q] = [axes[(i + 1) % 3], axes[(i + 2) % 3]];
      return (accel[p] * up[q] - accel[q] * up[p]) / size;
    });
    this.bias = each((axis) => this.bias[axis] - this.ki * error[axis] * seconds);
    const rate = each((axis) => gyro[axis] - this.bias[axis] + this.kp * error[axis]);
    this.orientation = multiply(this.orientation, turn(rate, seconds));
  }
}

/** A filter's RMS tilt error in degrees, over the samples after 5 s that have a truth. */
export function rmsTilt(filter, samples) {
  let [sum, count, last] = [0, 0, samples[0].s];
  for (const sample of samples) {
    filter.update(sample, sample.s - last);
    last = sample.s;
    if (sample.truth === undefined || sample.s < samples[0].s + 5) continue;
    sum += tiltDegrees(filter.orientation, sample.truth) ** 2;
    count++;
  }
  return Math.sqrt(sum / count);
}
