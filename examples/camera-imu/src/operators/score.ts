import {
  Contract,
  Input,
  ms,
  nearestWithin,
  Operator,
  onWindow,
  seconds,
  type Time,
} from '@hsdk/graph';
import { tiltDegrees } from '../attitude/rotation.ts';
import { Pose, Quaternion } from '../payloads.ts';

/** How long the filter is given to settle before its error counts. */
export const SETTLING = seconds(5);

/** The totals of one run. Being a class instance, it is shared with the operator, not copied. */
export class Tally {
  frames = 0;
  /** Frames with no recent IMU sample. */
  staleFrames = 0;
  imuSamples = 0;
  /** Frames after the settling time that have both a fresh pose and a truth. */
  scoredFrames = 0;
  squaredDegrees = 0;
  worstDegrees = 0;

  /** The root mean square of the tilt error; NaN if no frame was scored. */
  get rmsDegrees(): number {
    return Math.sqrt(this.squaredDegrees / this.scoredFrames);
  }
}

/** Counts the poses, and compares them with the truth wherever there is one. */
export class Score extends Operator {
  readonly pose = new Input(Pose);
  readonly truth = new Input(Quaternion, { optional: true });
  private settledAt: Time | undefined;

  constructor(private readonly tally: Tally) {
    super();
  }

  override contract(): Contract {
    return new Contract()
      .trigger(onWindow({ anchor: this.pose, maxWait: ms(100) }))
      .input(this.truth, nearestWithin({ maxSkew: ms(10) }));
  }

  compute(): void {
    const { tally } = this;
    const { data: pose, captureTime } = this.pose.selectedSample().unwrap();
    tally.frames++;
    tally.imuSamples += pose.imuSamples;
    if (pose.fresh) this.settledAt ??= captureTime + SETTLING;
    else tally.staleFrames++;

    const truth = this.truth.receiveData();
    if (!truth.ok || !pose.fresh || captureTime < (this.settledAt ?? Infinity)) return;
    const error = tiltDegrees(pose.orientation, truth.value);
    tally.scoredFrames++;
    tally.squaredDegrees += error ** 2;
    tally.worstDegrees = Math.max(tally.worstDegrees, error);
  }
}
