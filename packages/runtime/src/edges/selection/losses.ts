import type { Search } from './selector.ts';

/** The span of capture times of the samples that a history has given up. */
export class Losses {
  private count = 0;
  private earliest = Number.POSITIVE_INFINITY;
  private latest = Number.NEGATIVE_INFINITY;

  add(count: number, earliest: number, latest: number): void {
    this.count += count;
    this.earliest = Math.min(this.earliest, earliest);
    this.latest = Math.max(this.latest, latest);
  }

  clear(): void {
    this.count = 0;
    this.earliest = Number.POSITIVE_INFINITY;
    this.latest = Number.NEGATIVE_INFINITY;
  }

  /** Whether one of them might have changed a search's answer. */
  affect({ time, lowest, highest }: Search): boolean {
    return this.latest - time >= lowest && this.earliest - time <= highest && lowest <= highest;
  }

  /** About how many of them were captured from `time` on, and one before, if evenly spaced. */
  countFrom(time: number): number {
    const share = (this.latest - time) / (this.latest - this.earliest || 1);
    return Math.min(this.count, Math.ceil(Math.max(0, share) * (this.count - 1)) + 1);
  }
}
