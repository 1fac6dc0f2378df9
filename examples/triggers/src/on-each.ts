// onEach: once for each sample of one input, at once, with what the others already hold.
import {
  Contract,
  type ExecutionContext,
  Input,
  latestWithin,
  ms,
  Operator,
  onEach,
  t,
} from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Geotag extends Operator {
  readonly frame = new Input(t.f64);
  readonly altitude = new Input(t.f64);

  override contract(): Contract {
    return new Contract()
      .trigger(onEach(this.frame))
      .input(this.altitude, latestWithin({ maxAge: ms(20) }));
  }

  compute(ctx: ExecutionContext): void {
    const altitude = this.altitude.receiveData();
    const tag = altitude.ok ? `at ${altitude.value} m` : 'has no recent altitude';
    say(ctx, `frame ${this.frame.receiveData().unwrap()} ${tag}`);
  }
}

const geotag = graph.op(Geotag, 'geotag');
feed(geotag.frame, { 0: 1, 33: 2, 66: 3 });
feed(geotag.altitude, { 0: 100, 30: 101, 35: 102, 70: 103 });
await play();
