import type { VaryingCodec } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import { EncodedValue } from './encoded-value.ts';
import { FixedStore } from './fixed-store.ts';

/** Holds layouts with lists or texts. Each slot has room for the largest, and only a part is touched. */
export class VaryingStore extends FixedStore {
  declare protected readonly codec: VaryingCodec;
  private readonly sizes: Int32Array;
  private readonly lent = new EncodedValue(this.view);

  constructor(codec: VaryingCodec, capacity: number) {
    super(codec, capacity);
    this.sizes = new Int32Array(capacity);
  }

  override put(slot: number, { value }: Cell): void {
    const { codec, view } = this;
    const at = slot * codec.bytes;
    if (value instanceof EncodedValue) {
      value.copyTo(view, at);
      this.sizes[slot] = value.size;
    } else {
      this.sizes[slot] = codec.write(view, at, value) - at;
    }
  }

  /** A slot's bytes, until the next call. */
  encoded(slot: number): EncodedValue {
    const { lent } = this;
    lent.start = slot * this.codec.bytes;
    lent.size = this.sizes[slot];
    return lent;
  }
}
