import type { PayloadKind } from '@hsdk/graph';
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

/** Hands each value to a generated function in which the edges are constants. */
class Unrolled implements Receiver {
  constructor(
    private readonly room: Pick<Receiver, 'hasRoom'>,
    protected readonly send: Receiver['accept'],
  ) {}

  hasRoom(): boolean {
    return this.room.hasRoom();
  }

  accept(value: unknown): void {
    this.send(value);
  }
}

/** The same for numbers that V8 would box to pass as an argument: they go through a field. */
class UnrolledNumbers extends Unrolled {
  constructor(
    room: Pick<Receiver, 'hasRoom'>,
    send: Receiver['accept'],
    private readonly cell: Float64Array,
  ) {
    super(room, send);
  }

  override accept(value: unknown): void {
    this.cell[0] = value as number;
    this.send(undefined);
  }
}

/**
 * One receiver for any number of edges. A lone direct hand-off is small enough for V8 to inline into
 * the emit. Storing in a ring is not, and gets a function of its own.
 */
export function receiverOf(
  edges: readonly Edge[],
  kind: PayloadKind,
  specialize: boolean,
): Receiver {
  const plain = edges.length === 1 ? edges[0] : new FanOut(edges);
  if (!specialize || edges.length === 0 || plain instanceof DirectQueue) return plain;
  const cell = kind === 'f32' || kind === 'f64' ? new Float64Array(1) : undefined;
  const call = (edge: string): string => `${edge}.accept(${cell ? 'cell[0]' : 'value'});`;
  const send = unroll<Receiver['accept']>(edges, call, undefined, { cell });
  if (send === undefined) return plain;
  const hasRoom =
    edges.length > 1 &&
    unroll<Receiver['hasRoom']>(
      edges,
      (edge) => `${edge}.hasRoom() &&`,
      (calls) => `return ${calls} true;`,
    );
  const room = hasRoom ? { hasRoom } : plain;
  return cell ? new UnrolledNumbers(room, send, cell) : new Unrolled(room, send);
}
