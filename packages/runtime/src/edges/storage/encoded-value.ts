/** Stands for a value of varying length that is encoded already, so that it can move on as bytes. */
export class EncodedValue {
  start = 0;
  size = 0;
  /** What it has been decoded into, if anything. */
  decoded: unknown = undefined;

  constructor(public view: DataView) {}

  /** A typed array's `set` would need a new subarray for each value. */
  copyTo(to: DataView, at: number): void {
    const { view, start, size } = this;
    // A value holds a count, so it has a last word, which may overlap the one before.
    const last = size - 4;
    let index = 0;
    for (; index + 16 <= size; index += 16) {
      const from = start + index;
      const place = at + index;
      to.setInt32(place, view.getInt32(from, true), true);
      to.setInt32(place + 4, view.getInt32(from + 4, true), true);
      to.setInt32(place + 8, view.getInt32(from + 8, true), true);
      to.setInt32(place + 12, view.getInt32(from + 12, true), true);
    }
    for (; index < last; index += 4)
      to.setInt32(at + index, view.getInt32(start + index, true), true);
    to.setInt32(at + last, view.getInt32(start + last, true), true);
  }
}
