import { type Result, RuntimeError, tokenInfo } from '@hsdk/diagnostics';
import { type ExecutionContext, Input, Operator, Output, type PackedType } from '@hsdk/graph';
import { RosImu } from '@hsdk/mcap';
import { length } from '../attitude/rotation.ts';
import { Imu, Quaternion } from '../payloads.ts';
import { INSPECTED_ROWS, isNearGravity } from '../recording/inspect.ts';
import { isPossible, isUnit } from '../recording/layout.ts';

function unusable(topic: string, ctx: ExecutionContext, problem: string): RuntimeError {
  const stamp = ctx.clock.toEpochNs(ctx.activationTime);
  return new RuntimeError('CodecError', `${topic} at ${stamp} ns: ${problem}`, {
    token: tokenInfo('BAG_MESSAGE_INVALID').token,
  });
}

/** Takes the gyro and the accelerometer from a ROS message, and refuses other units than ROS's. */
export class FromRosImu extends Operator {
  readonly in = new Input(RosImu);
  readonly out = new Output(Imu);
  private samples = 0;
  private force = 0;

  constructor(private readonly topic: string) {
    super();
  }

  compute(ctx: ExecutionContext): Result {
    const { data } = this.in.selectedSample().unwrap();
    const imu = { gyro: data.angular_velocity, accel: data.linear_acceleration };
    if (!isPossible(imu))
      throw unusable(this.topic, ctx, 'no IMU reads this; expected numbers in rad/s and m/s^2');
    this.force += length(imu.accel);
    if (++this.samples === INSPECTED_ROWS) this.checkForce();
    return this.out.emit(imu);
  }

  override finish(): void {
    if (this.samples > 0 && this.samples < INSPECTED_ROWS) this.checkForce();
  }

  private checkForce(): void {
    const force = this.force / this.samples;
    if (isNearGravity(force)) return;
    const message = `the accelerations on ${this.topic} average ${force.toPrecision(2)}, not about 9.8; expected m/s^2, with gravity`;
    throw new RuntimeError('CodecError', message, {
      token: tokenInfo('BAG_MESSAGE_INVALID').token,
    });
  }
}

/** A pose, a transform or odometry, with or without a stamp and a covariance. */
export interface Placement {
  readonly pose?: Placement;
  readonly transform?: Placement;
  readonly orientation?: Quaternion;
  readonly rotation?: Quaternion;
}

function orientationOf({
  pose,
  transform,
  orientation,
  rotation,
}: Placement): Quaternion | undefined {
  const inner = pose ?? transform;
  return inner ? orientationOf(inner) : (orientation ?? rotation);
}

/** Takes the orientation from a ROS message. */
export class FromRosPlacement extends Operator {
  readonly in: Input<PackedType<Placement>>;
  readonly out = new Output(Quaternion);

  constructor(
    private readonly topic: string,
    type: PackedType<Placement>,
  ) {
    super();
    this.in = new Input(type);
  }

  compute(ctx: ExecutionContext): Result | undefined {
    const orientation = orientationOf(this.in.receiveData().unwrap());
    if (orientation?.w === undefined) {
      const expected = 'expected a PoseStamped, a TransformStamped or Odometry';
      throw unusable(this.topic, ctx, `a ${this.in.type.name} has no orientation; ${expected}`);
    }
    // A tracker that has lost sight sends zeros or NaN.
    return isUnit(orientation) ? this.out.emit(orientation) : undefined;
  }
}
