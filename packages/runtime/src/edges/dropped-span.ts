/**
 * The span of capture times of the samples that a join input has dropped. It takes no more room
 * however many there are, and so errs towards saying that one of them was needed.
 */
export class DroppedSpan {
  count = 0;
  earliest = Number.POSITIVE_INFINITY;
  latest = Number.NEGATIVE_INFINITY;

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

  /** Whether one of them may have been captured from `time + lowest` to `time + highest`. */
  overlaps(time: number, lowest: number, highest: number): boolean {
    return this.latest - time >= lowest && this.earliest - time <= highest && lowest <= highest;
  }

  /** About how many of them were captured from `time` on, and one before, if evenly spaced. */
  countFrom(time: number): number {
    if (time <= this.earliest) return this.count;
    const share = (this.latest - time) / (this.latest - this.earliest || 1);
    return Math.min(this.count, Math.ceil(Math.max(0, share) * (this.count - 1)) + 1);
  }
}
