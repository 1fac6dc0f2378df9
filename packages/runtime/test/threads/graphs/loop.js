import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onEach,
  onReady,
  previous,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { createTensor } from '@hsdk/tensor';

const State = t.tensor({ dtype: 'f64', shape: [4] });

class Head extends Operator {
  back = new Input(State);
  out = new Output(State, { forwards: [this.back] });
  constructor(trips, note) {
    super();
    Object.assign(this, { trips, note });
  }
  contract() {
    const initial = createTensor('f64', [4]);
    return new Contract()
      .trigger(onReady())
      .input(this.back, previous(initial))
      .completeAfter(this.trips);
  }
  compute() {
    const state = this.back.receiveData().unwrap();
    this.note(state.data[0]);
    return this.out.emit(state);
  }
}

class Add extends Operator {
  in = new Input(State);
  out = new Output(State);
  calls = 0;
  constructor(swallows, throws) {
    super();
    Object.assign(this, { swallows, throws });
  }
  contract() {
    return new Contract()
      .trigger(onEach(this.in))
      .restartOnFailure({ attempts: 1, backoff: ms(1) });
  }
  compute() {
    const call = this.calls++;
    if (call === this.throws) throw new Error('once');
    if (call === this.swallows) return;
    const next = this.out.allocateTensor().unwrap();
    next.data[0] = this.in.receiveData().unwrap().data[0] + 1;
    return this.out.emit(next);
  }
}

class Tail extends Operator {
  in = new Input(State);
  out = new Output(State, { forwards: [this.in] });
  compute() {
    return this.out.emit(this.in.receiveData().unwrap());
  }
}

export default function loop({ moved = [], trips = 300, swallows, throws }) {
  const graph = new Graph('loop', { defaultClock: new RealtimeClock() });
  graph.seen = [];
  const head = graph.op(Head, 'head', trips, (value) => graph.seen.push(value));
  const parts = { add: graph.op(Add, 'add', swallows, throws), tail: graph.op(Tail, 'tail') };
  graph.addFlow(head.out, parts.add.in);
  graph.addFlow(parts.add.out, parts.tail.in);
  graph.addFlow(parts.tail.out, head.back, { feedback: true });
  for (const name of moved) graph.partition(`${name}-thread`, [parts[name]]);
  return graph;
}
