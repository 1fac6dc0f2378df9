/** Stands for a value of varying length that is encoded already, so that it can move on as bytes. */
export class EncodedValue {
  start = 0;
  size = 0;
  /** Where the next value is to be encoded, once every receiver has had this one. */
  nextStart = 0;
  /** What it has been decoded into, if anything. */
  decoded: unknown = undefined;

  constructor(public view: DataView) {}

  /** A typed array's `set` would need a new subarray for each value. */
  copyTo(to: DataView, at: number): void {
    const { view, start, size } = this;
    // A value holds a count, so it has a last word, which may overlap the one before.
    const last = size - 4;
    let index = 0;
    for (; index + 32 <= size; index += 32) {
      const from = start + index;
      const place = at + index;
      const a = view.getFloat64(from, true);
      const b = view.getFloat64(from + 8, true);
      const c = view.getFloat64(from + 16, true);
      const d = view.getFloat64(from + 24, true);
      // A double keeps its bits unless it is a NaN.
      if (Number.isNaN(a) || Number.isNaN(b) || Number.isNaN(c) || Number.isNaN(d)) {
        copyWords(view, from, to, place, 32);
        continue;
      }
      to.setFloat64(place, a, true);
      to.setFloat64(place + 8, b, true);
      to.setFloat64(place + 16, c, true);
      to.setFloat64(place + 24, d, true);
    }
    copyWords(view, start + index, to, at + index, last - index);
    to.setInt32(at + last, view.getInt32(start + last, true), true);
  }
}

function copyWords(from: DataView, start: number, to: DataView, at: number, bytes: number): void {
  for (let index = 0; index < bytes; index += 4) {
    to.setInt32(at + index, from.getInt32(start + index, true), true);
  }
}
