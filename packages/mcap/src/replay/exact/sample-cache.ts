import type { Sample } from '@hsdk/graph';
import { UseCounts } from './use-counts.ts';

/** Holds one output's samples from when they appear until their last use. */
export class SampleCache {
  /** How many samples have appeared. */
  count = 0;
  /** The uses still to come, by sequence. */
  private readonly uses = new UseCounts();
  /** Most samples are done with before the next appears, and so never enter the map. */
  private newest: Sample<unknown> | undefined;
  private readonly older = new Map<number, Sample<unknown>>();

  /** Notes one use, before the replay begins. */
  reserve(sequence: number): void {
    this.uses.add(sequence, 1);
  }

  /** Whether any activation takes the next sample. */
  get wantsNext(): boolean {
    return this.uses.add(this.count, 0) > 0;
  }

  /** Counts the next sample, and keeps it if it is wanted. */
  add(data: unknown, captureTime: number): void {
    const { newest } = this;
    if (newest !== undefined) this.older.set(newest.sequence, newest);
    this.newest = this.wantsNext ? { data, captureTime, sequence: this.count } : undefined;
    this.count++;
  }

  take(sequence: number): Sample<unknown> {
    const isNewest = sequence === this.count - 1;
    const sample = (isNewest ? this.newest : this.older.get(sequence)) as Sample<unknown>;
    if (this.uses.add(sequence, -1) > 0) return sample;
    if (isNewest) this.newest = undefined;
    else this.older.delete(sequence);
    return sample;
  }
}
