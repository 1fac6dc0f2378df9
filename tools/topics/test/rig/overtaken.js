import { consumer, Numbered, Sink } from './graphs.js';

/** An import whose sink on a worker holds its first sample until `cell` is 2, and then throws. */
export default ({ uri, cell }) =>
  consumer(uri, {
    take({ data }) {
      if (data.n === 0) return;
      Atomics.store(cell, 0, 2);
      Atomics.notify(cell, 0);
    },
    more(graph, topic) {
      const far = graph.op(Sink, 'yonder', Numbered, () => {
        Atomics.store(cell, 0, 1);
        Atomics.wait(cell, 0, 1);
        throw new Error('not now');
      });
      graph.addFlow(topic, far.in, { queueDepth: 8 });
      graph.partition('worker', [far]);
    },
  });
