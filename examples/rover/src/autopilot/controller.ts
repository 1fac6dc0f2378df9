import {
  Contract,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  skip,
} from '@hsdk/graph';
import { Point, Pose, STOP, Velocity } from '../payloads.ts';
import { direction, distance } from '../world.ts';

const TOP_SPEED = 1.2;

/** Steers towards the waypoint. Without a fresh pose and a fresh waypoint, it says nothing. */
export class Controller extends Operator {
  readonly pose = new Input(Pose);
  readonly waypoint = new Input(Point);
  readonly command = new Output(Velocity);

  override contract() {
    return new Contract()
      .trigger(onClock({ rate: hz(100) }))
      .input(this.pose, latestWithin({ maxAge: ms(100) }))
      .onMissing(this.pose, skip())
      .input(this.waypoint, latestWithin({ maxAge: ms(400) }))
      .onMissing(this.waypoint, skip());
  }

  compute() {
    const pose = this.pose.receiveData().unwrap();
    const waypoint = this.waypoint.receiveData().unwrap();
    const remaining = distance(pose, waypoint);
    if (remaining < 0.1) return this.command.emit(STOP);

    const angle = direction(pose, waypoint) - pose.heading;
    const error = Math.atan2(Math.sin(angle), Math.cos(angle));
    const speed = Math.min(TOP_SPEED, 2 * remaining) * Math.max(0, Math.cos(error));
    return this.command.emit({ speed, turnRate: 3 * error });
  }
}
