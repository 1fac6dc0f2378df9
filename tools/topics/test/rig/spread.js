import { setTimeout as sleep } from 'node:timers/promises';
import { consumer, Numbered, Sink } from './graphs.js';

/** An import that feeds one sink on its own thread, and one on a worker that counts or fails. */
export default ({ uri, count, fails }) =>
  consumer(uri, {
    take() {},
    more(graph, topic) {
      const far = graph.op(Sink, 'yonder', Numbered, async () => {
        await sleep(20);
        if (fails) throw new Error('not now');
        Atomics.add(count, 0, 1);
      });
      graph.addFlow(topic, far.in);
      graph.partition('worker', [far]);
    },
  });
