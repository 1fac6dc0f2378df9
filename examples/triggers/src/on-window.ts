// onWindow: each sample of the anchor waits, for a while, until the other inputs have caught up.
import {
  Contract,
  type ExecutionContext,
  Input,
  ms,
  nearestWithin,
  Operator,
  onWindow,
  t,
} from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Expose extends Operator {
  readonly frame = new Input(t.f64);
  readonly light = new Input(t.f64);

  override contract(): Contract {
    return new Contract()
      .trigger(onWindow({ anchor: this.frame, maxWait: ms(15) }))
      .input(this.light, nearestWithin({ maxSkew: ms(5) }));
  }

  compute(ctx: ExecutionContext): void {
    const light = this.light.receiveData();
    const waitedMs = (ctx.clock.now() - ctx.activationTime) / 1e6;
    say(ctx, `${light.ok ? `${light.value} lux` : this.light.reason} after waiting ${waitedMs} ms`);
  }
}

const expose = graph.op(Expose, 'expose');
feed(expose.frame, { 10: 1, 50: 2 });
feed(expose.light, { 6: 400, 12: 420, 90: 500 });
await play();
