import { type FixedCodec, isFixedType, type PayloadType } from '@hsdk/graph';

/** The row that was read last. Each row overwrites it, so reading allocates nothing. */
export class RowRecord {
  /** The stamp as whole seconds and the nanoseconds beyond them, each exact in a double. */
  readonly stamp = new Float64Array(2);
  /** The payload in its fixed layout, which the cells are written into. */
  readonly view: DataView;
  value: unknown;
  private readonly codec: FixedCodec | undefined;

  constructor(type: PayloadType | undefined) {
    this.codec = type && isFixedType(type) ? type.codec : undefined;
    this.view = new DataView(new ArrayBuffer(this.codec?.bytes ?? 0));
    this.value = this.codec?.read(this.view, 0);
  }

  get stampNs(): bigint {
    return BigInt(this.stamp[0]) * 1_000_000_000n + BigInt(this.stamp[1]);
  }

  set stampNs(stampNs: bigint) {
    this.stamp[0] = Number(stampNs / 1_000_000_000n);
    this.stamp[1] = Number(stampNs % 1_000_000_000n);
  }

  /** Nanoseconds from an earlier copy of `stamp` to this one; exact up to 104 days. */
  since(earlier: Float64Array): number {
    return (this.stamp[0] - earlier[0]) * 1e9 + (this.stamp[1] - earlier[1]);
  }

  /** Brings `value` up to date with the cells that were written. */
  seal(): void {
    if (this.codec !== undefined) this.value = this.codec.readInto(this.view, 0, this.value);
  }
}
