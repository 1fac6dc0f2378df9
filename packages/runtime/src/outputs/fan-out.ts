import type { Edge, Receiver } from '../queues/edge.ts';
import { unroll } from '../scheduling/specialize.ts';

class FanOut implements Receiver {
  constructor(private readonly edges: readonly Edge[]) {}

  hasRoom(): boolean {
    const { edges } = this;
    for (let index = 0; index < edges.length; index++) if (!edges[index].hasRoom()) return false;
    return true;
  }

  accept(value: unknown): void {
    const { edges } = this;
    for (let index = 0; index < edges.length; index++) edges[index].accept(value);
  }
}

/** One receiver for any number of edges. A lone edge is its own, so that V8 can inline it. */
export function receiverOf(edges: readonly Edge[], specialize: boolean): Receiver {
  if (edges.length === 1) return edges[0];
  if (!specialize || edges.length === 0) return new FanOut(edges);
  const accept = unroll<Receiver['accept']>(edges, (edge) => `${edge}.accept(value);`);
  const hasRoom = unroll<Receiver['hasRoom']>(
    edges,
    (edge) => `${edge}.hasRoom() &&`,
    (calls) => `return ${calls} true;`,
  );
  return accept && hasRoom ? { accept, hasRoom } : new FanOut(edges);
}
