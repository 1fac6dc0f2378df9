import type { FixedCodec } from '@hsdk/graph';
import type { Cell } from '@hsdk/graph/backend';
import { Store } from './store.ts';

/** Holds structs and arrays as bytes, so that an emit copies and its scratch object is free again. */
export class FixedStore extends Store {
  protected readonly view: DataView;

  constructor(
    protected readonly codec: FixedCodec,
    capacity: number,
  ) {
    super('struct');
    this.view = new DataView(new ArrayBuffer(codec.bytes * capacity));
    this.record.data = codec.read(this.view, 0);
  }

  put(slot: number, sample: Cell): void {
    this.codec.write(this.view, slot * this.codec.bytes, sample.value);
  }

  get(slot: number): unknown {
    return this.codec.read(this.view, slot * this.codec.bytes);
  }

  override borrow(slot: number): unknown {
    return this.codec.readInto(this.view, slot * this.codec.bytes, this.record.data);
  }
}
