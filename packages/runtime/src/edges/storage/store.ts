import { type Result, ReusableSuccess } from '@hsdk/diagnostics';
import type { Sample } from '@hsdk/graph';

/** The record that `selectedSample()` lends, again and again. */
export class SampleRecord implements Sample<unknown> {
  captureTime = Number.NaN;
  sequence = 0;

  constructor(public data: unknown) {}
}

/** The values in one queue, by slot. */
export abstract class Store {
  /** The wrapper that `receiveData()` reuses. */
  readonly result: ReusableSuccess<unknown>;
  readonly record: SampleRecord;

  constructor(
    result = new ReusableSuccess<unknown>(undefined),
    record = new SampleRecord(undefined),
  ) {
    this.result = result;
    this.record = record;
  }

  /** Whether `clear` has anything to do. */
  get holdsOn(): boolean {
    return this.clear !== Store.prototype.clear;
  }

  abstract put(slot: number, value: unknown): void;

  /** A value that the receiver may keep. */
  abstract get(slot: number): unknown;

  /** That value, as `receiveData()` gives it. */
  receive(slot: number): Result<unknown> {
    this.result.value = this.get(slot);
    return this.result;
  }

  /** A value that lasts until the next call, and costs no allocation. */
  borrow(slot: number): unknown {
    return this.get(slot);
  }

  /** Lets go of a slot's value. */
  clear(_slot: number): void {}

  /** Ends whatever was lent for one activation. */
  endLoans(): void {}
}
