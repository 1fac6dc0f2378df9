import type { Trial } from '../../harness/row.ts';
import { nowUs } from './harness.ts';
import { fold, slots } from './sample.ts';

/** Times a stream from its first value to its last, which leaves out the start of the worker. */
export class Meter {
  private seen = 0;
  private hash = 0;

  constructor(
    private readonly count: number,
    private readonly results: Float64Array,
  ) {}

  /** Takes a value, and says whether it was the last. */
  add(value: number): boolean {
    if (this.seen === 0) this.results[slots.firstUs] = nowUs();
    this.hash = fold(this.hash, value);
    if (++this.seen < this.count) return false;
    this.results[slots.lastUs] = nowUs();
    this.results[slots.hash] = this.hash;
    return true;
  }
}

/** What a meter left, in nanoseconds a value. */
export function meterTrial(count: number, results: Float64Array): Trial {
  const figure = ((results[slots.lastUs] - results[slots.firstUs]) * 1000) / (count - 1);
  return { figure, result: results[slots.hash] };
}
