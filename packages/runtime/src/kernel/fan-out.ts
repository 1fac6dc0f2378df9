import type { PayloadKind } from '@hsdk/graph';
import { DirectQueue } from '../edges/direct-queue.ts';
import type { Edge, Receiver } from '../edges/edge.ts';
import { Apart } from './apart.ts';

/** Hands each value to any number of edges. */
export class FanOut implements Receiver {
  protected readonly send: Apart<unknown, void>;
  private readonly room: Apart<null, boolean>;
  private readonly only: Edge | null;

  constructor(
    private readonly edges: readonly Edge[],
    protected readonly cell?: Float64Array,
  ) {
    this.only = edges.length === 1 ? edges[0] : null;
    this.send = new Apart((value) => {
      for (let at = 0; at < edges.length; at++) edges[at].accept(cell ? cell[0] : value);
    });
    this.room = new Apart(() => {
      for (let at = 0; at < edges.length; at++) if (!edges[at].hasRoom()) return false;
      return true;
    });
  }

  hasRoom(): boolean {
    return this.only === null ? this.room.run(null) : this.only.hasRoom();
  }

  accept(value: unknown): void {
    this.send.run(value);
  }

  specialize(): void {
    const { edges, cell } = this;
    const accept = (edge: string): string => `${edge}.accept(${cell ? 'cell[0]' : 'value'});`;
    const all = (calls: string): string => `return ${calls} true;`;
    this.send.specialize(edges, accept, undefined, { cell });
    if (this.only === null) this.room.specialize(edges, (edge) => `${edge}.hasRoom() &&`, all);
  }
}

/** The same for numbers that V8 would box to pass as an argument: they go through a cell. */
class NumberFanOut extends FanOut {
  override accept(value: unknown): void {
    (this.cell as Float64Array)[0] = value as number;
    this.send.run(null);
  }
}

/** One receiver for any number of edges. A lone direct hand-off is small enough to be inlined. */
export function receiverOf(edges: readonly Edge[], kind: PayloadKind): Receiver {
  if (edges.length === 1 && edges[0] instanceof DirectQueue) return edges[0];
  const boxes = kind === 'f32' || kind === 'f64';
  return boxes ? new NumberFanOut(edges, new Float64Array(1)) : new FanOut(edges);
}
