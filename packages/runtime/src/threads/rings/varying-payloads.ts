import type { VaryingCodec } from '@hsdk/graph';
import { EncodedValue } from '../../edges/storage/encoded-value.ts';
import { Payloads } from './payloads.ts';

const SIZE_BYTES = 4;

/** Layouts with lists or texts, written in place after their size. The queue takes them as bytes. */
export class VaryingPayloads extends Payloads {
  private readonly encoded = new EncodedValue(this.view);

  constructor(
    view: DataView,
    private readonly codec: VaryingCodec,
  ) {
    super(view);
  }

  write(at: number, value: unknown): void {
    const start = at + SIZE_BYTES;
    if (value instanceof EncodedValue) {
      value.copyTo(this.view, start);
      this.view.setUint32(at, value.size, true);
    } else {
      this.view.setUint32(at, this.codec.write(this.view, start, value) - start, true);
    }
  }

  read(at: number): unknown {
    const { encoded } = this;
    encoded.start = at + SIZE_BYTES;
    encoded.size = this.view.getUint32(at, true);
    return encoded;
  }

  override bytesInUse(at: number): number {
    return SIZE_BYTES + this.view.getUint32(at, true);
  }
}
