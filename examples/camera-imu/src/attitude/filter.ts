import type { DeepReadonly } from '@hsdk/graph';
import type { Imu, Quaternion, Vector } from '../payloads.ts';
import { Kalman } from './kalman.ts';
import {
  addScaled,
  GRAVITY,
  IDENTITY,
  inverse,
  levelling,
  multiply,
  rotate,
  turn,
  ZERO,
} from './rotation.ts';

// The Kalman filter's states: tilt about the world's x and y, gyro bias, and horizontal velocity.
const [TILT_X, TILT_Y, BIAS_X, BIAS_Y, BIAS_Z, SPEED_X, SPEED_Y] = [0, 1, 2, 3, 4, 5, 6];

/** How far the rig's velocity strays from rest, in m/s × √s. */
const SPEED_NOISE = 1.2;
/** The gyro's noise, with room for its errors of scale, in rad/√s. */
const GYRO_NOISE = 0.002;
/** How fast its bias wanders, in rad/s/√s. */
const BIAS_DRIFT = 1e-4;
/** How unsure the filter starts: of tilt in rad, of bias in rad/s, and of velocity in m/s. */
const FIRST = { tilt: 0.12, bias: 0.05, speed: 1.5 };
/** How abruptly the rig may turn while the IMU is silent, in rad/s². */
const UNSEEN_TURNING = 3;

/** Seconds of samples that are averaged for a first tilt, so that vibration cancels. */
const LEVELLING_SECONDS = 0.25;
/** Seconds between corrections. The gyro is integrated at every sample. */
const CORRECTION_SECONDS = 0.02;
/** After a longer silence, in seconds, tilt is found anew. The bias is kept. */
const MAX_GAP_SECONDS = 0.5;

/**
 * Estimates orientation and gyro bias from an IMU that is mounted any way up.
 *
 * An accelerometer shows gravity only at rest: on a drone it shows the thrust, whatever the tilt.
 * So this filter assumes only that the rig does not keep gaining speed. It integrates acceleration
 * in the world's axes, where vibration and manoeuvres cancel and a wrong tilt grows into a
 * velocity, and a Kalman filter traces that velocity back to tilt and bias.
 */
export class AttitudeFilter {
  /** Heading starts anywhere, and drifts: an IMU cannot see it. */
  orientation: Readonly<Quaternion> = IDENTITY;
  /** The gyro's bias, in rad/s. */
  bias: Readonly<Vector> = ZERO;
  /** The newest rate of turn, less the bias. */
  rate: Readonly<Vector> = ZERO;
  private velocity: Readonly<Vector> = ZERO;
  private levelledFor = Number.NaN;
  private uncorrectedFor = 0;
  private readonly errors = new Kalman(7);

  constructor() {
    for (const state of [BIAS_X, BIAS_Y, BIAS_Z]) this.errors.reset(state, FIRST.bias);
  }

  /** Takes in a sample that was captured `seconds` after the one before. */
  update({ gyro, accel }: DeepReadonly<Imu>, seconds: number): void {
    const before = this.rate;
    this.rate = addScaled(gyro, this.bias, -1);
    if (Number.isNaN(this.levelledFor) || seconds > MAX_GAP_SECONDS) {
      this.restart(accel);
    } else if (seconds > 0) {
      const turned = turn(addScaled(before, this.rate, 1), seconds / 2);
      this.orientation = multiply(this.orientation, turned);
      this.velocity = addScaled(this.velocity, rotate(this.orientation, accel), seconds);
      if (this.levelledFor < LEVELLING_SECONDS) this.level(seconds);
      else this.track(seconds);
    }
  }

  private restart(accel: Readonly<Vector>): void {
    this.orientation = multiply(levelling(rotate(this.orientation, accel)), this.orientation);
    this.velocity = ZERO;
    this.levelledFor = this.uncorrectedFor = 0;
    for (const state of [TILT_X, TILT_Y]) this.errors.reset(state, FIRST.tilt);
    for (const state of [SPEED_X, SPEED_Y]) this.errors.reset(state, FIRST.speed);
  }

  /** Takes the mean of all accelerations so far to be up. */
  private level(seconds: number): void {
    const upright = levelling(this.velocity);
    this.orientation = multiply(upright, this.orientation);
    this.velocity = rotate(upright, this.velocity);
    this.levelledFor += seconds;
  }

  private track(seconds: number): void {
    const unseen = ((UNSEEN_TURNING * seconds ** 2) / 2) ** 2;
    this.errors.disturb(TILT_X, GYRO_NOISE ** 2 * seconds + unseen);
    this.errors.disturb(TILT_Y, GYRO_NOISE ** 2 * seconds + unseen);
    this.uncorrectedFor += seconds;
    if (this.uncorrectedFor < CORRECTION_SECONDS) return;
    this.spreadErrors(this.uncorrectedFor);
    this.correct(this.uncorrectedFor);
    this.uncorrectedFor = 0;
  }

  /** A wrong tilt leaks gravity into the velocity, and a wrong bias turns the tilt. */
  private spreadErrors(seconds: number): void {
    const { errors } = this;
    errors.couple(SPEED_X, TILT_Y, GRAVITY * seconds);
    errors.couple(SPEED_Y, TILT_X, -GRAVITY * seconds);
    this.coupleBias(TILT_X, { x: -seconds, y: 0, z: 0 });
    this.coupleBias(TILT_Y, { x: 0, y: -seconds, z: 0 });
    for (let state = BIAS_X; state <= BIAS_Z; state++) {
      errors.disturb(state, BIAS_DRIFT ** 2 * seconds);
    }
  }

  private coupleBias(tilt: number, worldAxis: Vector): void {
    const { x, y, z } = rotate(inverse(this.orientation), worldAxis);
    this.errors.couple(tilt, BIAS_X, x);
    this.errors.couple(tilt, BIAS_Y, y);
    this.errors.couple(tilt, BIAS_Z, z);
  }

  /** Measures the velocity as roughly zero, and applies what follows from that. */
  private correct(seconds: number): void {
    const { errors, velocity } = this;
    const fix = errors.correction.fill(0);
    errors.measure(SPEED_X, -velocity.x, SPEED_NOISE ** 2 / seconds);
    errors.measure(SPEED_Y, -velocity.y, SPEED_NOISE ** 2 / seconds);
    const tilt = turn({ x: fix[TILT_X], y: fix[TILT_Y], z: 0 }, 1);
    this.orientation = multiply(tilt, this.orientation);
    this.bias = addScaled(this.bias, { x: fix[BIAS_X], y: fix[BIAS_Y], z: fix[BIAS_Z] }, 1);
    this.velocity = { x: velocity.x + fix[SPEED_X], y: velocity.y + fix[SPEED_Y], z: 0 };
  }
}
