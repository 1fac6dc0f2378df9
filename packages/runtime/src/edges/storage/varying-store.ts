import type { VaryingCodec } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import { EncodedValue } from './encoded-value.ts';
import { FixedStore } from './fixed-store.ts';

/**
 * Holds layouts with lists or texts. Each slot has room for the largest, and only a part is touched.
 * One slot may hold a decoded value instead, since a topic's bytes are checked by decoding them.
 */
export class VaryingStore extends FixedStore {
  declare protected readonly codec: VaryingCodec;
  /** In the one place that no slot has. A slot that is given it takes that place, and frees its own. */
  readonly draft = new EncodedValue(this.view);
  private readonly places: Int32Array;
  private readonly sizes: Int32Array;
  private readonly lent = new EncodedValue(this.view);
  private readonly scratch = this.record.data;
  private readonly decoded = this.codec.clone(this.scratch);
  private decodedSlot = -1;

  constructor(codec: VaryingCodec, capacity: number) {
    super(codec, capacity + 1);
    this.places = new Int32Array(capacity).map((_, slot) => slot + 1);
    this.sizes = new Int32Array(capacity);
  }

  /** A value to decode into, which the next `put` then takes as it is. Undefined while a slot holds it. */
  get spare(): unknown {
    return this.decodedSlot < 0 ? this.decoded : undefined;
  }

  override put(slot: number, { value }: Cell): void {
    const { codec, view } = this;
    const at = this.startOf(slot);
    this.clear(slot);
    if (!(value instanceof EncodedValue)) {
      this.sizes[slot] = codec.write(view, at, value) - at;
    } else if (value === this.draft) {
      this.places[slot] = value.start / codec.bytes;
      this.sizes[slot] = value.size;
      value.nextStart = at;
    } else if (value.decoded === this.decoded) {
      this.decodedSlot = slot;
    } else {
      value.copyTo(view, at);
      this.sizes[slot] = value.size;
    }
  }

  override get(slot: number): unknown {
    return slot === this.decodedSlot
      ? this.codec.clone(this.decoded)
      : this.codec.read(this.view, this.startOf(slot));
  }

  override borrow(slot: number): unknown {
    if (slot === this.decodedSlot) return this.decoded;
    return this.codec.readInto(this.view, this.startOf(slot), this.scratch);
  }

  override clear(slot: number): void {
    if (slot === this.decodedSlot) this.decodedSlot = -1;
  }

  /** A slot's bytes, if it has them, until the next call. */
  encoded(slot: number): EncodedValue | undefined {
    if (slot === this.decodedSlot) return undefined;
    const { lent } = this;
    lent.start = this.startOf(slot);
    lent.size = this.sizes[slot];
    return lent;
  }

  private startOf(slot: number): number {
    return this.places[slot] * this.codec.bytes;
  }
}
