// onEach: once for each sample of one input, at once, with what the others already hold.
import { Contract, drainAll, type ExecutionContext, Input, Operator, onEach, t } from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Odometer extends Operator {
  readonly frame = new Input(t.f64);
  readonly steps = new Input(t.f64);

  override contract(): Contract {
    return new Contract().trigger(onEach(this.frame)).input(this.steps, drainAll());
  }

  compute(ctx: ExecutionContext): void {
    let moved = 0;
    for (const step of this.steps.receiveBatch().unwrap()) moved += step;
    say(ctx, `frame ${this.frame.receiveData().unwrap()}, ${moved} mm further on`);
  }
}

const odometer = graph.op(Odometer, 'odometer');
feed(odometer.frame, { 0: 1, 33: 2, 66: 3 });
// No frame waits for the step at 70 ms.
feed(odometer.steps, { 10: 4, 20: 5, 30: 6, 40: 7, 70: 8 });
await play();
