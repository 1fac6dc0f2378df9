import { ms, onClock, t } from '@hsdk/graph';
import { liveGraph, Source } from './parts.js';

/** A source on a worker, one of whose callbacks holds the thread for longer than a stop allows. */
export default ({ at, words }) => {
  const reach = (callback) => {
    Atomics.store(words, 0, 1);
    if (callback === at) Atomics.wait(words, 1, 0, at === 'compute' ? undefined : 5200);
  };
  class Slow extends Source {
    finish() {
      reach('finish');
    }

    stop() {
      reach('stop');
    }
  }
  const graph = liveGraph();
  const trigger = () => onClock({ period: ms(10) });
  graph.partition('worker', [
    graph.op(Slow, 'slow', t.f64, 1e9, () => reach('compute'), { trigger }),
  ]);
  return graph;
};
