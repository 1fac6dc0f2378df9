import {
  type FixedCodec,
  type FixedType,
  isFixedType,
  isVarying,
  type PayloadType,
} from '@hsdk/graph';
import { type Field, fieldsOf, valueAt } from '../cells/fields.ts';

/** The row that was read last. Each row overwrites it, so reading allocates nothing. */
export class RowRecord {
  /** The stamp in nanoseconds, as the sum of two whole numbers: a near one, and the rest. */
  readonly stamp = new Float64Array(2);
  /** The payload in its fixed layout, which the cells are written into. */
  readonly view: DataView;
  value: unknown;
  private readonly codec: FixedCodec | undefined;
  /** With a list or a text, cells do not lie where the codec would put them, and are read one by one. */
  private readonly apart: readonly Field[] | undefined;

  constructor(type: PayloadType | undefined) {
    this.codec = type && isFixedType(type) ? type.codec : undefined;
    this.view = new DataView(new ArrayBuffer(this.codec?.bytes ?? 0));
    this.value = this.codec?.read(this.view, 0);
    this.apart = type && this.codec && isVarying(this.codec) ? fieldsOf(type) : undefined;
  }

  get stampNs(): bigint {
    return BigInt(this.stamp[0]) + BigInt(this.stamp[1]);
  }

  set stampNs(stampNs: bigint) {
    this.stamp[0] = Number(stampNs);
    this.stamp[1] = Number(stampNs - BigInt(this.stamp[0]));
  }

  /** Nanoseconds from an earlier copy of `stamp` to this one; exact up to 100 days. */
  since(earlier: Float64Array): number {
    return this.stamp[0] - earlier[0] + (this.stamp[1] - earlier[1]);
  }

  /** The row's value, as an object of its own. */
  copy(): unknown {
    if (this.apart !== undefined) return this.codec?.clone(this.value);
    return this.codec === undefined ? this.value : this.codec.read(this.view, 0);
  }

  /** Brings `value` up to date with the cells that were written. */
  seal(): void {
    if (this.apart !== undefined) for (const field of this.apart) this.sealField(field);
    else if (this.codec !== undefined) this.value = this.codec.readInto(this.view, 0, this.value);
  }

  private sealField({ type, offset, path }: Field): void {
    const value = (type as FixedType).codec.readInto(this.view, offset, valueAt(this.value, path));
    if (path.length === 0) this.value = value;
    else
      Reflect.set(valueAt(this.value, path.slice(0, -1)) as object, path[path.length - 1], value);
  }
}
