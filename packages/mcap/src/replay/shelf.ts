import type { Sample } from '@hsdk/graph';

/** Holds one output's samples from when they appear until their last use. */
export class Shelf {
  /** How many samples have appeared. */
  count = 0;
  /** The uses still to come, by sequence. */
  private uses = new Uint32Array(256);
  private readonly held = new Map<number, Sample<unknown>>();

  /** Notes one use, before the replay begins. */
  reserve(sequence: number): void {
    if (sequence >= this.uses.length) {
      const uses = new Uint32Array(2 * sequence);
      uses.set(this.uses);
      this.uses = uses;
    }
    this.uses[sequence]++;
  }

  /** Whether any activation takes the next sample. */
  get wantsNext(): boolean {
    return this.uses[this.count] > 0;
  }

  /** Counts the next sample, and keeps it if it is wanted. */
  add(data: unknown, captureTime: number): void {
    if (this.wantsNext) this.held.set(this.count, { data, captureTime, sequence: this.count });
    this.count++;
  }

  take(sequence: number): Sample<unknown> {
    const sample = this.held.get(sequence) as Sample<unknown>;
    if (--this.uses[sequence] === 0) this.held.delete(sequence);
    return sample;
  }
}
