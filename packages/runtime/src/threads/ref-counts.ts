import { QUARANTINED_SLOTS, type SlotLedger } from '@hsdk/tensor';

/**
 * Counts a pool's holders across threads. A slot in use counts one more than its holders, so that
 * the last of them can still poison it before the owner sees it free. Only the owner takes slots.
 */
export class SharedRefCounts implements SlotLedger {
  private readonly counts: Int32Array;
  private first = 0;

  constructor(
    counts: ArrayBufferLike,
    private readonly poison: ((index: number) => void) | undefined,
  ) {
    this.counts = new Int32Array(counts);
  }

  get available(): number {
    return this.counts.reduce((free, count) => free + Number(count === 0), 0);
  }

  /**
   * Takes the lowest free slot, so that the higher ones are never touched and take no memory. With
   * poison the search starts from each of the first few in turn, so that the poison can be seen.
   */
  take(): number {
    const { counts } = this;
    if (this.poison) this.first = (this.first + 1) % Math.min(QUARANTINED_SLOTS + 1, counts.length);
    let index = this.first;
    for (let tries = counts.length; tries > 0; tries--) {
      // A plain read passes over a slot in use for much less than an atomic one.
      if (counts[index] === 0 && Atomics.load(counts, index) === 0) {
        Atomics.store(counts, index, 2);
        return index;
      }
      index = index + 1 === counts.length ? 0 : index + 1;
    }
    return -1;
  }

  holders(index: number): number {
    return Math.max(0, Atomics.load(this.counts, index) - 1);
  }

  hold(index: number): void {
    Atomics.add(this.counts, index, 1);
  }

  drop(index: number): boolean {
    if (Atomics.sub(this.counts, index, 1) !== 2) return false;
    this.poison?.(index);
    Atomics.store(this.counts, index, 0);
    return true;
  }
}
