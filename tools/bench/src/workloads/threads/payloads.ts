import { Graph, RealtimeClock } from '@hsdk/graph';
import { Arrivals } from '../arrivals.ts';
import { Consume, Produce } from '../payloads/operators.ts';
import type { PayloadName } from '../payloads/table.ts';

/** What the graph that this thread composed last has received. */
export const last: { arrivals?: Arrivals } = {};

export default ({ payload, count }: { payload: PayloadName; count: number }): Graph => {
  const graph = new Graph('payloads', { defaultClock: new RealtimeClock() });
  last.arrivals = new Arrivals(count);
  const produce = graph.op(Produce, 'produce', payload, count);
  graph.addFlow(produce.out, graph.op(Consume, 'consume', payload, last.arrivals).in);
  graph.partition('worker', [produce]);
  return graph;
};
