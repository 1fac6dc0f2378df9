import {
  Contract,
  Graph,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  onClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';

class Control extends Operator {
  imu = new Input(t.f64);
  contract() {
    return new Contract()
      .trigger(onClock({ rate: hz(10) }))
      .input(this.imu, latestWithin({ maxAge: ms(5) }));
  }
  compute() {}
}

export default () => {
  const graph = new Graph('healthy', { defaultClock: new SimulatedClock() });
  const imu = graph.op(fromIterable(t.f64, Array(2000).fill(0), { rate: hz(1000) }), 'imu');
  graph.addFlow(imu.out, graph.op(Control, 'control').imu);
  return graph;
};
