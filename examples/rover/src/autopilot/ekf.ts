import {
  Contract,
  drainAll,
  type ExecutionContext,
  Input,
  ms,
  Operator,
  Output,
  onEach,
  seconds,
} from '@hsdk/graph';
import { Imu, Point, Pose, Wheels } from '../payloads.ts';
import { TRACK } from '../world.ts';

type Matrix = number[][];
const AXES = [0, 1, 2];
const matrix = (at: (row: number, column: number) => number): Matrix =>
  AXES.map((row) => AXES.map((column) => at(row, column)));
const times = (a: Matrix, b: Matrix) =>
  matrix((i, j) => a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j]);

const GPS_VARIANCE = 0.1 ** 2;
/** The variance that each metre driven adds to x, y and the heading. */
const DRIFT = [0.03 ** 2, 0.03 ** 2, 0.02 ** 2];

/**
 * An extended Kalman filter of x, y and heading. The wheels trigger it, so it needs them. It does without the
 * IMU and the GPS, since `drainAll` gives whatever has come, which may be nothing.
 */
export class Ekf extends Operator {
  readonly wheels = new Input(Wheels);
  readonly imu = new Input(Imu);
  readonly gps = new Input(Point);
  readonly pose = new Output(Pose);
  private readonly state = [0, 0, 0];
  private covariance = matrix(() => 0);
  private lastWheels?: Wheels;
  /** The heading has all turns up to this time. */
  private turnedUntil = Infinity;

  override contract() {
    return new Contract()
      .trigger(onEach(this.wheels))
      .input(this.imu, drainAll())
      .input(this.gps, drainAll());
  }

  compute(ctx: ExecutionContext) {
    const wheels = this.wheels.receiveData().unwrap();
    const left = wheels.left - (this.lastWheels ?? wheels).left;
    const right = wheels.right - (this.lastWheels ?? wheels).right;
    this.lastWheels = wheels;

    this.predict((left + right) / 2, this.gyroTurn(ctx.activationTime) ?? (right - left) / TRACK);
    this.turnedUntil = ctx.activationTime;
    for (const fix of this.gps.receiveBatch().unwrap()) {
      this.correct(0, fix.x);
      this.correct(1, fix.y);
    }
    const [x, y, heading] = this.state;
    return this.pose.emit({ x, y, heading });
  }

  /** The turn since the last activation, or undefined if the IMU has nothing from the last 10 ms. */
  private gyroTurn(now: number) {
    const samples = this.imu.receiveBatch().unwrap();
    const newest = samples.length - 1;
    if (newest < 0 || samples.captureTime(newest) < now - ms(10)) return undefined;
    let turn = 0;
    let until = this.turnedUntil;
    for (let i = 0; i <= newest; i++) {
      const time = i === newest ? now : samples.captureTime(i);
      if (time <= until) continue;
      turn += (samples.at(i).turnRate * (time - until)) / seconds(1);
      until = time;
    }
    return turn;
  }

  private predict(travel: number, turn: number) {
    const dx = travel * Math.cos(this.state[2] + turn / 2);
    const dy = travel * Math.sin(this.state[2] + turn / 2);
    this.state[0] += dx;
    this.state[1] += dy;
    this.state[2] += turn;

    const jacobian = [
      [1, 0, -dy],
      [0, 1, dx],
      [0, 0, 1],
    ];
    const transposed = matrix((i, j) => jacobian[j][i]);
    this.covariance = times(times(jacobian, this.covariance), transposed);
    for (const i of AXES) this.covariance[i][i] += DRIFT[i] * Math.abs(travel);
  }

  /** Takes in a measurement of one axis. */
  private correct(axis: number, measured: number) {
    const p = this.covariance;
    const gain = AXES.map((i) => p[i][axis] / (p[axis][axis] + GPS_VARIANCE));
    const innovation = measured - this.state[axis];
    for (const i of AXES) this.state[i] += gain[i] * innovation;
    this.covariance = matrix((i, j) => p[i][j] - gain[i] * p[axis][j]);
  }
}
