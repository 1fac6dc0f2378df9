import {
  Contract,
  Graph,
  hz,
  Input,
  Operator,
  Output,
  onClock,
  RealtimeClock,
  t,
} from '@hsdk/graph';

export const realtime = (name = 'test') => new Graph(name, { defaultClock: new RealtimeClock() });

/** Emits what `make` gives for each tick, unless that is undefined. */
export class Ticker extends Operator {
  index = 0;
  constructor({ type = t.f64, rate = 100, count, make = (index) => index, offset = 0 } = {}) {
    super();
    Object.assign(this, { rate, count, make, offset, out: new Output(type) });
  }
  contract() {
    const contract = new Contract().trigger(onClock({ rate: hz(this.rate) }));
    return this.count === undefined ? contract : contract.completeAfter(this.count);
  }
  compute({ activationTime }) {
    const value = this.make(this.index++);
    if (value !== undefined) return this.out.emit(value, activationTime + this.offset);
  }
}

export class Relay extends Operator {
  in = new Input(t.f64);
  out = new Output(t.f64);
  compute() {
    return this.out.emit(this.in.receiveData().unwrap());
  }
}

export class Sink extends Operator {
  constructor(work = () => {}, type = t.f64) {
    super();
    this.work = work;
    this.in = new Input(type);
  }
  compute(ctx) {
    return this.work(ctx);
  }
}

/** Has the inputs `a` and `b`, and the contract that `terms` makes of them. */
export class Join extends Operator {
  a = new Input(t.f64);
  b = new Input(t.f64);
  constructor(terms) {
    super();
    this.terms = terms;
  }
  contract() {
    return this.terms(new Contract(), this);
  }
  compute() {}
}

/** Joins operators that have `in` and `out`, in order. */
export function chain(graph, ...handles) {
  for (let at = 1; at < handles.length; at++) graph.addFlow(handles[at - 1].out, handles[at].in);
  return graph;
}
