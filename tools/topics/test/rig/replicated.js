import { Graph, RealtimeClock } from '@hsdk/graph';
import { Frame, Relay } from './frames.js';

/** Forwards frames from one topic to another, through two replicas. */
export default ({ uri, onward }) => {
  const graph = new Graph('replicated', { defaultClock: new RealtimeClock() });
  const stage = graph.replicate(Relay, 'stage', { replicas: 2 }, () => {}, 0);
  graph.addFlow(graph.importTopic(uri, Frame, { name: 'topic' }), stage.in);
  graph.addFlow(stage.out, graph.exportTopic(onward, Frame, { name: 'onward' }));
  return graph;
};
