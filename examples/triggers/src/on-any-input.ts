// onAnyInput: once for each sample, on whichever input it comes.
import { Contract, type ExecutionContext, Input, Operator, onAnyInput, t } from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Motor extends Operator {
  readonly pedal = new Input(t.f64);
  readonly cruise = new Input(t.f64);

  override contract(): Contract {
    return new Contract().trigger(onAnyInput());
  }

  compute(ctx: ExecutionContext): void {
    const from = this.pedal.state === 'selected' ? 'pedal' : 'cruise';
    say(ctx, `${from} asks for ${this[from].receiveData().unwrap()} m/s`);
  }
}

const motor = graph.op(Motor, 'motor');
feed(motor.pedal, { 0: 5, 30: 0 });
feed(motor.cruise, { 10: 8 });
await play();
