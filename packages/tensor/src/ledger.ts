/** The reference counts and free list of a pool's slots. */
export interface SlotLedger {
  /** How many slots are free. */
  readonly available: number;
  /** Takes the slot that has been free longest, with one holder; -1 if there is none. */
  take(): number;
  hold(index: number): void;
  /** Lets go of a slot, and says whether that freed it. */
  drop(index: number): boolean;
}

/** The ledger of a pool that stays on one thread. */
export class LocalLedger implements SlotLedger {
  available: number;
  private readonly holders: Int32Array;
  private readonly free: Int32Array;
  private head = 0;

  constructor(private readonly size: number) {
    this.available = size;
    this.holders = new Int32Array(size);
    this.free = new Int32Array(size).map((_, index) => index);
  }

  take(): number {
    if (this.available === 0) return -1;
    const index = this.free[this.head];
    this.head = this.head + 1 === this.size ? 0 : this.head + 1;
    this.available--;
    this.holders[index] = 1;
    return index;
  }

  hold(index: number): void {
    this.holders[index]++;
  }

  drop(index: number): boolean {
    if (--this.holders[index] !== 0) return false;
    const tail = this.head + this.available++;
    this.free[tail < this.size ? tail : tail - this.size] = index;
    return true;
  }
}
