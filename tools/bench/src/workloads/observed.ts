import { Counter, type Stage, Sum } from './integers.ts';
import { pipeline } from './pipeline.ts';

/** How many relays stand between the source and the sink. */
export const RELAYS = 4;

/** Whether there is an observer, and whether it has activations timed. */
export type Observing = 'none' | 'timed' | 'untimed';

/** A chain of relays, with or without an observer, which must then have seen every publication. */
export function relayChain(
  size: number,
  Relay: new () => Stage,
  observer: Observing,
): () => Promise<object> {
  const onMessage = (published: unknown): void => {
    if (published !== size * (RELAYS + 1)) throw new Error(`the observer saw ${published} samples`);
  };
  const url = new URL('./timing-observer.js', import.meta.url);
  const options = { untimed: observer === 'untimed' };
  const observers = observer === 'none' ? [] : [{ url, options, onMessage }];
  return pipeline(
    (graph, sum) => {
      let { out } = graph.op(Counter, 'source', size);
      for (let index = 0; index < RELAYS; index++) {
        const relay = graph.op(Relay, `relay${index}`);
        graph.addFlow(out, relay.in);
        out = relay.out;
      }
      graph.addFlow(out, graph.op(Sum, 'sink', sum).in);
    },
    undefined,
    { observers },
  );
}
