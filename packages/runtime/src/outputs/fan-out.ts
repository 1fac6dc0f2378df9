import { DirectQueue } from '../queues/direct-queue.ts';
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

/**
 * One receiver for any number of edges. A lone direct hand-off is small enough for V8 to inline into
 * the emit; storing in a ring is not, and gets a function in which at least the queue is a constant.
 */
export function receiverOf(edges: readonly Edge[], specialize: boolean): Receiver {
  const plain = edges.length === 1 ? edges[0] : new FanOut(edges);
  if (!specialize || edges.length === 0 || plain instanceof DirectQueue) return plain;
  const accept = unroll<Receiver['accept']>(edges, (edge) => `${edge}.accept(value);`);
  if (accept === undefined) return plain;
  const hasRoom =
    edges.length === 1
      ? plain.hasRoom.bind(plain)
      : (unroll<Receiver['hasRoom']>(
          edges,
          (edge) => `${edge}.hasRoom() &&`,
          (calls) => `return ${calls} true;`,
        ) as Receiver['hasRoom']);
  return { accept, hasRoom };
}
