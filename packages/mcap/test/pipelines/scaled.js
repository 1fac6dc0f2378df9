import {
  Contract,
  Graph,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';

const anything = { '~standard': { version: 1, vendor: 'test', validate: (value) => ({ value }) } };

class Three extends Operator {
  out = new Output(t.f64);

  contract() {
    return new Contract().trigger(onClock({ period: ms(5) }));
  }

  compute() {
    return this.out.emit(3);
  }
}

class Scale extends Operator {
  in = new Input(t.f64);
  out = new Output(t.f64);
  gain = new Param(anything, { default: 1, mutable: 'runtime' });

  compute() {
    return this.out.emit(this.gain.value * this.in.receiveData().unwrap());
  }
}

export default () => {
  const graph = new Graph('scaled', { defaultClock: new RealtimeClock() });
  graph.addFlow(graph.op(Three, 'three').out, graph.replicate(Scale, 'scale', { replicas: 2 }).in);
  return graph;
};
