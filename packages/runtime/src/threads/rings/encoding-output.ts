import type { Result, RuntimeError } from '@hsdk/diagnostics';
import { OK } from '@hsdk/diagnostics';
import type { PackedType } from '@hsdk/graph';
import { ValueEncoder } from '@hsdk/graph/codec';
import { OutputPort } from '../../kernel/output-port.ts';

/** An output of strings or messages that feeds another thread. What will not encode, nobody gets. */
export class EncodingOutput extends OutputPort {
  /** The value being sent, encoded once for all of its rings. */
  encoded: Uint8Array = new Uint8Array(0);
  private readonly encoder = new ValueEncoder();

  protected override publish(value: unknown): Result {
    const failure = this.vet(value);
    if (failure !== undefined) return failure;
    try {
      this.encoded = this.encoder.encode(value, this.type as PackedType);
    } catch (error) {
      return this.refuse(error as RuntimeError);
    }
    this.send(this.type.seal(value));
    return OK;
  }
}
