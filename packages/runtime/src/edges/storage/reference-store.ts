import type { Cell } from '@hsdk/graph/backend';
import { Store } from './store.ts';

/** Holds values that are handed over as they are: messages, strings, booleans and bigints. */
export class ReferenceStore extends Store {
  private readonly values: unknown[];

  constructor(capacity: number) {
    super('local');
    this.values = new Array(capacity).fill(undefined);
  }

  put(slot: number, sample: Cell): void {
    this.values[slot] = sample.value;
  }

  get(slot: number): unknown {
    return this.values[slot];
  }

  override clear(slot: number): void {
    this.values[slot] = undefined;
  }
}
