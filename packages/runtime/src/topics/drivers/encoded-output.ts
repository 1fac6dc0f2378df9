import type { Result } from '@hsdk/diagnostics';
import { type Cell, CellState, createCell, isCopied } from '@hsdk/graph/backend';
import { InputQueue } from '../../edges/input-queue.ts';
import { EncodedValue } from '../../edges/storage/encoded-value.ts';
import type { VaryingStore } from '../../edges/storage/varying-store.ts';
import type { Node } from '../../kernel/node.ts';
import type { OutputPort } from '../../kernel/output-port.ts';

/** Emits an import's lists as the bytes that they came in, which saves checking and encoding them again. */
export class EncodedOutput {
  private readonly value = new EncodedValue(new DataView(new ArrayBuffer(0)));
  private readonly cell: Cell = createCell('list');

  private readonly firstStore: VaryingStore;

  private constructor(private readonly output: OutputPort) {
    this.firstStore = (output.edges[0] as InputQueue).store as VaryingStore;
    this.cell.value = this.value;
    this.cell.state = CellState.Stamped;
  }

  /** Undefined unless all that sees the import's samples takes bytes. */
  static of({ outputs: [output] }: Node): EncodedOutput | undefined {
    const takesBytes = output.takesBytes && output.edges[0] instanceof InputQueue;
    return takesBytes && !isCopied(output.type) ? new EncodedOutput(output) : undefined;
  }

  /** The best value to decode the next sample into, if it is free. */
  get spare(): unknown {
    return this.firstStore.spare;
  }

  /** Takes bytes, and what they were decoded into. */
  emit(view: DataView, start: number, end: number, decoded: unknown, time: number): Result {
    const { value, cell } = this;
    value.view = view;
    value.start = start;
    value.size = end - start;
    value.decoded = decoded;
    cell.time = time;
    return this.output.publish(cell);
  }
}
