// onReady: whenever the outputs have room, so a slow receiver sets the pace and nothing is lost.
import {
  Contract,
  type ExecutionContext,
  ms,
  Operator,
  type Outcome,
  Output,
  onReady,
  t,
} from '@hsdk/graph';
import { callback } from '@hsdk/operators';
import { graph, play, say } from './stage.ts';

class Reader extends Operator {
  readonly rows = new Output(t.u32);
  private row = 0;

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(4);
  }

  compute(ctx: ExecutionContext): Outcome {
    say(ctx, `read row ${++this.row}`);
    return this.rows.emit(this.row);
  }
}

const slow = graph.op(
  callback(t.u32, (_, ctx) => ctx.sleep(ms(10))),
  'slow',
);
graph.addFlow(graph.op(Reader, 'reader').rows, slow.in, { queueDepth: 2 });
await play();
