import { Graph, RealtimeClock } from '@hsdk/graph';
import { Count, Print } from './steps';

await console.log('loading');

export default ({ limit = 3, fault = '', depth = undefined, worker = false, name = 'count' }) => {
  const graph = new Graph(name, { defaultClock: new RealtimeClock() });
  const count = graph.op(Count, 'count', limit);
  const print = graph.op(Print, 'print', fault);
  if (fault !== 'unconnected') graph.addFlow(count.out, print.in, { queueDepth: depth });
  if (fault === 'twice') graph.addFlow(count.out, print.in);
  if (worker) graph.partition('away', [print]);
  return graph;
};
