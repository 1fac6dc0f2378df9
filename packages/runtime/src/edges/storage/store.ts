import type { Result } from '@hsdk/diagnostics';
import type { PayloadKind, Sample } from '@hsdk/graph';
import { type Cell, createCell } from '@hsdk/graph/backend';

/** The record that `selectedSample()` reuses for every sample. */
export class SampleRecord implements Sample<unknown> {
  captureTime = Number.NaN;
  sequence = Number.NaN;

  constructor(public data: unknown) {}
}

/** The values in one queue, by slot. */
export abstract class Store {
  /** The wrapper that `receiveData()` reuses. */
  protected readonly result: Cell;

  constructor(
    kind: PayloadKind,
    readonly record: SampleRecord = new SampleRecord(undefined),
  ) {
    this.result = createCell(kind);
  }

  /** Whether `clear` has anything to do. */
  get needsClear(): boolean {
    return this.clear !== Store.prototype.clear;
  }

  abstract put(slot: number, sample: Cell): void;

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

  /** Puts that value into `record`. */
  lend(slot: number): void {
    this.record.data = this.borrow(slot);
  }

  /** Releases a slot's value. */
  clear(_slot: number): void {}

  /** Ends whatever was lent for one activation. */
  endLoans(): void {}
}
