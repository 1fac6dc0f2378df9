import type { Result } from '@hsdk/diagnostics';
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { Meter } from './meter.ts';

interface Args {
  readonly count: number;
  readonly bytes: number;
  readonly queueDepth: number;
  readonly results: Float64Array;
}

/** Marks both ends of a frame. Filling it would measure the filling. */
export function stamp(data: Uint8Array, index: number): void {
  data[0] = index;
  data[data.length - 1] = index >> 8;
}

export default ({ count, bytes, queueDepth, results }: Args): Graph => {
  const Frame = t.tensor({ dtype: 'u8', shape: [bytes] });

  class Send extends Operator {
    readonly out = new Output(Frame);
    private index = 0;

    override contract(): Contract {
      return new Contract().trigger(onReady()).completeAfter(count);
    }

    compute(): Result {
      const frame = this.out.allocateTensor().unwrap();
      stamp(frame.data, this.index++);
      return this.out.emit(frame);
    }
  }

  class Receive extends Operator {
    readonly in = new Input(Frame);
    private readonly meter = new Meter(count, results);

    compute(): void {
      const { data } = this.in.receiveData().unwrap();
      this.meter.add(data[0] + data[data.length - 1]);
    }
  }

  const graph = new Graph('frames', { defaultClock: new RealtimeClock() });
  const receive = graph.op(Receive, 'receive');
  graph.addFlow(graph.op(Send, 'send').out, receive.in, { queueDepth });
  graph.partition('worker', [receive]);
  return graph;
};
