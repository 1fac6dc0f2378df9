import type { FixedCodec } from '@hsdk/graph';
import { Store } from './store.ts';

/** Holds structs and arrays as bytes, so that an emit copies and its scratch object is free again. */
export class FixedStore extends Store {
  private readonly view: DataView;
  /** What `borrow` fills. */
  readonly scratch: unknown;

  constructor(
    readonly codec: FixedCodec,
    capacity: number,
  ) {
    super();
    this.view = new DataView(new ArrayBuffer(codec.bytes * capacity));
    this.scratch = codec.read(this.view, 0);
  }

  put(slot: number, value: unknown): void {
    this.codec.write(this.view, slot * this.codec.bytes, value);
  }

  get(slot: number): unknown {
    return this.codec.read(this.view, slot * this.codec.bytes);
  }

  override borrow(slot: number): unknown {
    return this.codec.readInto(this.view, slot * this.codec.bytes, this.scratch);
  }
}
