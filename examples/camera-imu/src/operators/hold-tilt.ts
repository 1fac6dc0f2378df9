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
    const pose = this.pose.receiveData();
    if (!pose.ok || !pose.value.fresh) return this.command.emit(ZERO);
    const up = upOf(pose.value.orientation);
    this.target ??= up;
    return this.command.emit(addScaled(ZERO, cross(this.target, up), GAIN));
  }
}
