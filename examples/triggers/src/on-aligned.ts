// onAligned: once for each set of samples that were captured together. The rest are dropped.
import { Contract, type ExecutionContext, Input, ms, Operator, onAligned, t } from '@hsdk/graph';
import { feed, graph, play, say } from './stage.ts';

class Stereo extends Operator {
  readonly left = new Input(t.f64);
  readonly right = new Input(t.f64);

  override contract(): Contract {
    return new Contract().trigger(onAligned({ ports: [this.left, this.right], window: ms(2) }));
  }

  compute(ctx: ExecutionContext): void {
    say(
      ctx,
      `left ${this.left.receiveData().unwrap()}, right ${this.right.receiveData().unwrap()}`,
    );
  }
}

const stereo = graph.op(Stereo, 'stereo');
feed(stereo.left, { 0: 1, 33: 2, 66: 3 });
// The right camera lost its second frame.
feed(stereo.right, { 1: 1, 65: 3 });
await play();
