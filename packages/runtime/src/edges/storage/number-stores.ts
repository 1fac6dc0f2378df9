import type { Result } from '@hsdk/diagnostics';
import type { Cell } from '@hsdk/graph/backend';
import { SampleRecord, Store } from './store.ts';

// A record of each class only ever sees one kind of number, and so holds it unboxed.
class IntegerRecord extends SampleRecord {}
class FloatRecord extends SampleRecord {}

/** Holds integers of up to 32 bits. */
export class IntegerStore extends Store {
  constructor(private readonly values: Int32Array | Uint32Array) {
    super('i32', new IntegerRecord(0));
  }

  put(slot: number, sample: Cell): void {
    this.values[slot] = sample.value as number;
  }

  get(slot: number): unknown {
    return this.values[slot];
  }
}

/** Holds floats. It moves each from field to field, since a call that returned one would box it. */
export class FloatStore extends Store {
  private readonly values: Float64Array;

  constructor(capacity: number) {
    super('f64', new FloatRecord(Number.NaN));
    this.values = new Float64Array(capacity);
  }

  put(slot: number, sample: Cell): void {
    this.values[slot] = sample.value as number;
  }

  get(slot: number): unknown {
    return this.values[slot];
  }

  override receive(slot: number): Result<unknown> {
    this.result.value = this.values[slot];
    return this.result;
  }

  override lend(slot: number): void {
    this.record.data = this.values[slot];
  }
}
