import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';

const Frame = t.tensor({ dtype: 'u8', shape: [480, 640] });

class Camera extends Operator {
  out = new Output(Frame);
  count = 0;

  contract() {
    return new Contract().trigger(onReady()).completeAfter(5);
  }

  compute() {
    const loan = this.out.allocateTensor().unwrap();
    loan.data.fill(this.count++);
    return this.out.emit(loan);
  }
}

class LastPixel extends Operator {
  in = new Input(Frame);
  out = new Output(t.u8);

  compute() {
    return this.out.emit(this.in.receiveData().unwrap().data.at(-1));
  }
}

/** One end of a topic of frames. */
export default ({ end }) => {
  const graph = new Graph(end, { defaultClock: new RealtimeClock() });
  const topic = ['ipc://frames', Frame, { name: 'frames' }];
  if (end === 'camera') graph.addFlow(graph.op(Camera, 'camera').out, graph.exportTopic(...topic));
  else graph.addFlow(graph.importTopic(...topic), graph.op(LastPixel, 'pixel').in);
  return graph;
};
