// A simulated rover drives at a wall 10 m away. Its wheels report at 200 Hz, and its lidar at 10 Hz.
import {
  Contract,
  type ExecutionContext,
  Graph,
  ms,
  Operator,
  Output,
  onTimer,
  RealtimeClock,
  type Time,
} from '@hsdk/graph';
import { type Args, Reading, uriOf } from './topics.ts';

const STEP = ms(5);
const STEPS = 200;
const STEPS_A_SCAN = 20;

class Rover extends Operator {
  readonly odometry = new Output(Reading);
  readonly range = new Output(Reading);
  private step = 0;
  private began: Time = 0;

  override contract(): Contract {
    return new Contract().trigger(onTimer()).completeAfter(STEPS);
  }

  override start(ctx: ExecutionContext): void {
    this.began = ctx.clock.now();
    ctx.wakeAt(this.began);
  }

  // A timer is never skipped, so a rover that had to wait for its peers catches up.
  compute(ctx: ExecutionContext): void {
    const metres = 0.04 * this.step;
    this.odometry.emit({ metres }).unwrap();
    if (this.step % STEPS_A_SCAN === 0) this.range.emit({ metres: 10 - metres }).unwrap();
    ctx.wakeAt(this.began + STEP * ++this.step);
  }
}

export default function sensors(args: Args): Graph {
  const graph = new Graph('sensors', { defaultClock: new RealtimeClock() });
  const rover = graph.op(Rover, 'rover');
  for (const name of ['odometry', 'range'] as const) {
    graph.addFlow(rover[name], graph.exportTopic(uriOf(args, name), Reading, { name }));
  }
  return graph;
}
