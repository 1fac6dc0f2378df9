const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** A checksum of numbers, which a change to any bit of any of them, or to their order, changes. */
export class ValueHash {
  hash = 0;

  add(value: number): void {
    double[0] = value;
    this.hash = (Math.imul(this.hash, 31) + (Math.imul(halves[0], 0x9e3779b1) ^ halves[1])) | 0;
  }

  addAll(values: ArrayLike<number>): void {
    for (let at = 0; at < values.length; at++) this.add(values[at]);
  }

  addText(text: string): void {
    for (let at = 0; at < text.length; at++)
      this.hash = (Math.imul(this.hash, 31) + text.charCodeAt(at)) | 0;
  }
}
