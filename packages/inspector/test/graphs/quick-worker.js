// A sink on a worker, which keeps up with 500 Hz with ease.
import { chain, realtime, Sink, Ticker } from './parts.js';

export default function quickWorker() {
  const graph = realtime();
  const sink = graph.op(Sink, 'sink');
  chain(graph, graph.op(Ticker, 'source', { rate: 500 }), sink);
  graph.partition('far', [sink]);
  return graph;
}
