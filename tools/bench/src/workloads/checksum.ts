/** What a sink saw, in a form that any lost, repeated, reordered or restamped sample changes. */
export class Checksum {
  count = 0;
  hash = 0;
  /** Starts as a fraction, so that V8 keeps it as a double from the first sample on. */
  times = 0.5;

  add(value: number, time: number): void {
    this.count++;
    this.hash = (Math.imul(this.hash, 31) + value) | 0;
    this.times += time;
  }
}

/** The checksum of `count` samples, each given by `add`. */
export function checksumOf(count: number, add: (sum: Checksum, index: number) => void): object {
  const sum = new Checksum();
  for (let index = 0; index < count; index++) add(sum, index);
  return { ...sum };
}
