import { type ExecutionContext, Input, Operator, seconds } from '@hsdk/graph';
import { Truth } from '../payloads.ts';
import { distance, GOAL } from '../world.ts';

/** Prints where the rover is each second and at the end, and ends the run once it stands at its goal. */
export class Referee extends Operator {
  readonly truth = new Input(Truth);
  private last = Truth.create();
  private time = 0;

  compute(ctx: ExecutionContext) {
    const secondBefore = Math.floor(this.time);
    this.time = ctx.activationTime / seconds(1);
    this.last = this.truth.receiveData().unwrap();
    if (this.hasArrived()) ctx.requestCompletion();
    else if (Math.floor(this.time) > secondBefore) this.print();
  }

  override stop() {
    this.print();
  }

  private isStanding() {
    return this.last.velocity.speed === 0 && this.last.velocity.turnRate === 0;
  }

  private hasArrived() {
    return this.isStanding() && distance(this.last.pose, GOAL) < 0.3;
  }

  private print() {
    const { x, y } = this.last.pose;
    const motion = this.isStanding() ? 'standing' : 'driving';
    const state = this.hasArrived() ? 'arrived' : motion;
    console.log(`${this.time.toFixed(1)} s: ${state} at (${x.toFixed(2)}, ${y.toFixed(2)})`);
  }
}
