import type { Result } from '@hsdk/diagnostics';
import { Contract, hz, Input, latestWithin, ms, Operator, Output, onClock } from '@hsdk/graph';
import { addScaled, cross, upOf, ZERO } from '../attitude/rotation.ts';
import { Pose, Vector } from '../payloads.ts';

/** The rate of turn that is asked for, in rad/s, per radian of error. */
const GAIN = 4;

/** A 50 Hz controller: asks for the rate of turn that brings the rig back to its first tilt. */
export class HoldTilt extends Operator {
  readonly pose = new Input(Pose);
  readonly command = new Output(Vector);
  private target: Vector | undefined;

  // On its own clock, whatever the camera does, with the newest pose unless that is too old.
  override contract(): Contract {
    return new Contract()
      .trigger(onClock({ rate: hz(50) }))
      .input(this.pose, latestWithin({ maxAge: ms(100) }));
  }

  compute(): Result {
    const pose = this.pose.selectedSample();
    if (!pose.ok || !pose.value.data.fresh) return this.command.emit(ZERO);
    const { data, captureTime } = pose.value;
    const up = upOf(data.orientation);
    this.target ??= up;
    // With the time of the frame that it rests on, so that whoever obeys it knows its age.
    return this.command.emit(addScaled(ZERO, cross(this.target, up), GAIN), captureTime);
  }
}
