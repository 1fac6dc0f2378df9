import type { Failure, RuntimeError } from '@hsdk/diagnostics';
import type { PackedType } from '@hsdk/graph';
import { freezeFlat } from '@hsdk/graph/backend';
import { ValueEncoder } from '@hsdk/graph/codec';
import { InputQueue } from '../../edges/input-queue.ts';
import { OutputPort } from '../../kernel/output-port.ts';

/** An output of strings or messages that feeds another thread. What will not encode, nobody gets. */
export class EncodingOutput extends OutputPort {
  /** The value being sent, encoded once for all of its rings. */
  encoded: Uint8Array = new Uint8Array(0);
  private readonly encoder = new ValueEncoder();

  /** Other threads get the encoding, so only a receiver on this one needs a copy. */
  protected override seal(message: unknown): unknown {
    if (this.node.hooks || this.edges.some((edge) => edge instanceof InputQueue)) {
      return super.seal(message);
    }
    freezeFlat(message);
    return message;
  }

  protected override checkEmit(): Failure | undefined {
    const failure = super.checkEmit();
    if (failure !== undefined) return failure;
    try {
      this.encoded = this.encoder.encode(this.cell.value, this.type as PackedType);
      return undefined;
    } catch (error) {
      return this.refuse(error as RuntimeError);
    }
  }
}
