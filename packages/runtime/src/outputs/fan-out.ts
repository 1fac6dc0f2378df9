import type { Edge, Receiver } from '../queues/edge.ts';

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
export function receiverOf(edges: readonly Edge[]): Receiver {
  return edges.length === 1 ? edges[0] : new FanOut(edges);
}
