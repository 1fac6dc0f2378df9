import { ReusableSuccess } from '@hsdk/diagnostics';
import { SampleRecord, Store } from './store.ts';

// V8 chooses how to hold a field class by class. These classes only ever see numbers, so theirs are
// held unboxed, where the general wrapper would allocate for every double.
class IntegerResult extends ReusableSuccess<unknown> {}
class FloatResult extends ReusableSuccess<unknown> {}
class NumberRecord extends SampleRecord {}

/** Holds scalars of up to 32 bits, and floats. */
export class NumberStore extends Store {
  constructor(private readonly values: Int32Array | Uint32Array | Float64Array) {
    super(
      values instanceof Float64Array ? new FloatResult(Number.NaN) : new IntegerResult(0),
      new NumberRecord(Number.NaN),
    );
  }

  put(slot: number, value: unknown): void {
    this.values[slot] = value as number;
  }

  get(slot: number): unknown {
    return this.values[slot];
  }
}
