import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  hz,
  Input,
  ms,
  Operator,
  Output,
  onAligned,
  onClock,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { fullHd } from '../tensors.ts';

interface Args {
  readonly count: number;
  readonly threads: boolean;
  /** Its first number counts the pairs whose frames belong together. */
  readonly results: Float64Array;
}

const Frame = t.tensor({ dtype: 'u8', shape: fullHd });
const FRAMES_PER_SECOND = 30;

/** Two cameras in step that fill whole frames, and an operator that pairs them. */
export default ({ count, threads, results }: Args): Graph => {
  class Camera extends Operator {
    readonly out = new Output(Frame);
    private index = 0;

    override contract(): Contract {
      return new Contract().trigger(onClock({ rate: hz(FRAMES_PER_SECOND) })).completeAfter(count);
    }

    compute(): Result {
      const frame = this.out.allocateTensor().unwrap();
      frame.data.fill(++this.index);
      return this.out.emit(frame, Math.round((1e9 * this.index) / FRAMES_PER_SECOND));
    }
  }

  class Pair extends Operator {
    readonly left = new Input(Frame);
    readonly right = new Input(Frame);

    override contract(): Contract {
      return new Contract().trigger(onAligned({ ports: [this.left, this.right], window: ms(1) }));
    }

    compute(): void {
      const [left, right] = [this.left, this.right].map((it) => it.receiveData().unwrap().data);
      if (left.at(-1) === right.at(-1)) results[0]++;
    }
  }

  const graph = new Graph('stereo', { defaultClock: new RealtimeClock() });
  const pair = graph.op(Pair, 'pair');
  graph.addFlow(graph.op(Camera, 'left').out, pair.left);
  graph.addFlow(graph.op(Camera, 'right').out, pair.right);
  if (threads) graph.partition('worker', [pair]);
  return graph;
};
