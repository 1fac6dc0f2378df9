/** The reference counts and free list of a pool's slots. */
export interface SlotLedger {
  /** How many slots are free. */
  readonly available: number;
  /** Takes a free slot, with one holder; -1 if there is none. It prefers those that were used before. */
  take(): number;
  /** Adds a holder to a slot that is in use. */
  hold(index: number): void;
  /** Lets go of a slot, and says whether that freed it. */
  drop(index: number): boolean;
}

/**
 * The ledger of a pool that stays on one thread. It lends the slot that was freed last, so a pool
 * touches only as many slots as were ever in use at once.
 */
export class LocalLedger implements SlotLedger {
  available: number;
  private readonly holders: Int32Array;
  /** A stack of `available` slots. */
  private readonly free: Int32Array;

  /** It passes over the `quarantined` slots that were freed last, while it has others. */
  constructor(
    size: number,
    private readonly quarantined: number,
  ) {
    this.available = size;
    this.holders = new Int32Array(size);
    this.free = new Int32Array(size);
    for (let at = 0; at < size; at++) this.free[at] = size - 1 - at;
  }

  take(): number {
    if (this.available === 0) return -1;
    const { free } = this;
    const top = --this.available;
    let at = Math.max(0, top - this.quarantined);
    const index = free[at];
    for (; at < top; at++) free[at] = free[at + 1];
    this.holders[index] = 1;
    return index;
  }

  hold(index: number): void {
    this.holders[index]++;
  }

  drop(index: number): boolean {
    if (--this.holders[index] !== 0) return false;
    this.free[this.available++] = index;
    return true;
  }
}
