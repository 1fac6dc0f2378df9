// onTimer: at the times that the operator asks for. With none left, it finishes.
import { Contract, type ExecutionContext, ms, Operator, onTimer } from '@hsdk/graph';
import { graph, play, say } from './stage.ts';

class Retry extends Operator {
  private attempt = 0;

  override contract(): Contract {
    return new Contract().trigger(onTimer());
  }

  override start(ctx: ExecutionContext): void {
    ctx.wakeAfter(ms(0));
  }

  compute(ctx: ExecutionContext): void {
    say(ctx, `attempt ${++this.attempt}`);
    if (this.attempt < 4) ctx.wakeAfter(ms(50 * 2 ** this.attempt));
  }
}

graph.op(Retry, 'retry');
await play();
