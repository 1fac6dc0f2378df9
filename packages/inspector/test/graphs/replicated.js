import { ms, Param } from '@hsdk/graph';
import { z } from 'zod';
import { chain, Relay, realtime, Sink, Ticker } from './parts.js';

class Slow extends Relay {
  gain = new Param(z.number(), { default: 1, mutable: 'runtime' });
  async compute(ctx) {
    await ctx.sleep(ms(5));
    return super.compute();
  }
}

export default () => {
  const graph = realtime();
  const stage = graph.replicate(Slow, 'stage', { replicas: 2 });
  return chain(graph, graph.op(Ticker, 'source'), stage, graph.op(Sink, 'sink'));
};
