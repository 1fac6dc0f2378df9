import type { Cell } from '@hsdk/graph/backend';
import { TensorHandle, type TensorOrigin, type TensorSlot } from '@hsdk/tensor';
import { Store } from './store.ts';
import type { WriteCheck } from './write-check.ts';

/**
 * Handles are recycled, in turn. One that is kept too long throws until its turn comes again, so
 * there are many more of them than any one activation needs.
 */
const SPARE_HANDLES = 127;

/** Holds a reference to each tensor's slot, and lends handles on them for one activation. */
export class TensorStore extends Store {
  private readonly slots: (TensorSlot | null)[];
  /** The handle last lent on each slot of the queue. */
  private readonly lent: (TensorHandle | null)[];
  private readonly handles: TensorHandle[] = [];
  private readonly handleCount: number;
  private next = 0;
  private firstLent = 0;
  /** Set only while new loans are being checked. */
  private check: WriteCheck | undefined = undefined;

  constructor(
    readonly origin: TensorOrigin,
    capacity: number,
  ) {
    super('tensor');
    this.slots = new Array(capacity).fill(null);
    this.lent = new Array(capacity).fill(null);
    this.handleCount = capacity + SPARE_HANDLES;
  }

  /** Has its loans checked for writes, and the handles that are retained from them. */
  checkWrites(check: WriteCheck): void {
    this.check = check;
    this.origin.onRelease = (tensor) => check.end(tensor, this.isOnLoan(tensor));
  }

  put(slot: number, sample: Cell): void {
    const tensor = sample.value as TensorSlot;
    tensor.owner.hold(tensor);
    this.slots[slot] = tensor;
  }

  /** Takes a tensor that something else holds for as long as it is read, and so needs no `clear`. */
  refer(slot: number, sample: Cell): void {
    this.slots[slot] = sample.value as TensorSlot;
  }

  get(slot: number): unknown {
    const tensor = this.slots[slot];
    if (this.lent[slot]?.slot === tensor) return this.lent[slot];
    if (this.next === this.handles.length) {
      this.handles.push(new TensorHandle('borrowed', this.origin, null));
    }
    const handle = this.handles[this.next];
    this.next = this.after(this.next);
    handle.slot = tensor;
    this.lent[slot] = handle;
    this.check?.begin(tensor as TensorSlot);
    return handle;
  }

  override clear(slot: number): void {
    const tensor = this.slots[slot] as TensorSlot;
    this.slots[slot] = null;
    tensor.owner.drop(tensor);
  }

  override endLoans(): void {
    for (; this.firstLent !== this.next; this.firstLent = this.after(this.firstLent)) {
      const handle = this.handles[this.firstLent];
      const tensor = handle.slot as TensorSlot;
      handle.slot = null;
      this.check?.end(tensor, this.isOnLoan(tensor));
    }
    if (this.check?.left === 0) this.check = undefined;
  }

  private isOnLoan(tensor: TensorSlot): boolean {
    for (const { slot } of this.origin.retained) if (slot === tensor) return true;
    return this.check !== undefined && this.handles.some(({ slot }) => slot === tensor);
  }

  private after(index: number): number {
    return index + 1 === this.handleCount ? 0 : index + 1;
  }
}
