import { Graph, RealtimeClock } from '@hsdk/graph';
import { Frame, fill, Relay } from './frames.js';
import { Source } from './graphs.js';

/** A camera on a worker, whose frames the main thread exports. */
export default ({ uri, count }) => {
  const graph = new Graph('apart', { defaultClock: new RealtimeClock() });
  const source = graph.op(Source, 'source', Frame, count, fill);
  const relay = graph.op(Relay, 'relay', () => {}, 0);
  graph.addFlow(source.out, relay.in);
  graph.addFlow(relay.out, graph.exportTopic(uri, Frame, { name: 'topic' }));
  graph.partition('worker', [source]);
  return graph;
};
