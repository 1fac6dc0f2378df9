// onPredicate: only when a condition on the inputs turns true.
import {
  Contract,
  type ExecutionContext,
  Input,
  Operator,
  onEach,
  onPredicate,
  t,
} from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Alarm extends Operator {
  readonly celsius = new Input(t.f64);

  override contract(): Contract {
    const when = (): boolean => this.celsius.receiveData().unwrap() > 80;
    return new Contract().trigger(onPredicate({ evaluateOn: onEach(this.celsius), when }));
  }

  compute(ctx: ExecutionContext): void {
    say(ctx, `too hot: ${this.celsius.receiveData().unwrap()} °C`);
  }
}

feed(graph.op(Alarm, 'alarm').celsius, { 0: 70, 10: 85, 20: 90, 30: 75, 40: 82 });
await play();
