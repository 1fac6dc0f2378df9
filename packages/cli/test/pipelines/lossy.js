import { Graph, Input, ms, Operator, SimulatedClock, t } from '@hsdk/graph';
import { Count } from './steps.ts';

class Slow extends Operator {
  in = new Input(t.u32);
  compute(ctx) {
    return ctx.sleep(ms(1000));
  }
}

export default () => {
  const graph = new Graph('lossy', { defaultClock: new SimulatedClock() });
  const options = { queueDepth: 1, queuePolicy: 'dropOldest' };
  graph.addFlow(graph.op(Count, 'count', 10).out, graph.op(Slow, 'slow').in, options);
  return graph;
};
