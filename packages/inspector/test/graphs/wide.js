// 200 operators: twenty chains of ten, of which one has a source that never emits.
import { chain, Relay, realtime, Sink, Ticker } from './parts.js';

export default function wide() {
  const graph = realtime('wide');
  for (let lane = 0; lane < 20; lane++) {
    const make = (index) => (lane === 13 ? undefined : Math.sin(index / 9));
    const relays = Array.from({ length: 8 }, (_, at) => graph.op(Relay, `filter${lane}_${at}`));
    const source = graph.op(Ticker, `sensor${lane}`, { rate: 20, make });
    chain(graph, source, ...relays, graph.op(Sink, `sink${lane}`));
  }
  return graph;
}
