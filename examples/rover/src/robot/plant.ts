import {
  Contract,
  type ExecutionContext,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  safeDefault,
  seconds,
} from '@hsdk/graph';
import { STOP, Truth, Velocity } from '../payloads.ts';
import { TRACK } from '../world.ts';

/** A differential drive. Like a real motor driver, it brakes when its commands stop coming. */
export class Plant extends Operator {
  readonly command = new Input(Velocity);
  readonly truth = new Output(Truth);
  private readonly state = Truth.create();
  private lastTime?: number;

  override contract() {
    return new Contract()
      .trigger(onClock({ rate: hz(400) }))
      .input(this.command, latestWithin({ maxAge: ms(100) }))
      .onMissing(this.command, safeDefault(STOP));
  }

  compute(ctx: ExecutionContext) {
    // A busy machine misses ticks, so a step is not always one period long.
    const dt = (ctx.activationTime - (this.lastTime ?? ctx.activationTime)) / seconds(1);
    this.lastTime = ctx.activationTime;

    this.state.velocity = this.command.receiveData().unwrap();
    const { pose, wheels, velocity } = this.state;
    const travel = velocity.speed * dt;
    const turn = velocity.turnRate * dt;
    pose.x += travel * Math.cos(pose.heading + turn / 2);
    pose.y += travel * Math.sin(pose.heading + turn / 2);
    pose.heading += turn;
    wheels.left += travel - (turn * TRACK) / 2;
    wheels.right += travel + (turn * TRACK) / 2;
    return this.truth.emit(this.state);
  }
}
