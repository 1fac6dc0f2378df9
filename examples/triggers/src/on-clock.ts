// onClock: at a steady rate, however the inputs come.
import {
  Contract,
  type ExecutionContext,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  onClock,
  skip,
  t,
} from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Steer extends Operator {
  readonly heading = new Input(t.f64);

  override contract(): Contract {
    return new Contract()
      .trigger(onClock({ rate: hz(50) }))
      .input(this.heading, latestWithin({ maxAge: ms(50) }))
      .onMissing(this.heading, skip())
      .completeAfter(4);
  }

  compute(ctx: ExecutionContext): void {
    say(ctx, `steering by ${this.heading.receiveData().unwrap()}°`);
  }
}

feed(graph.op(Steer, 'steer').heading, { 0: 90, 7: 91, 13: 92, 55: 95 });
await play();
