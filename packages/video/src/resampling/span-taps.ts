/**
 * The filter's weights, or taps, along one axis, for a span of the source. It is bilinear, and widened
 * when shrinking so that every source pixel counts and nothing aliases. Set the span, and then call
 * `update`. The arrays are reused, so a span that moves allocates nothing.
 */
export class SpanTaps {
  /** The middle and the length of the span, and the length of one output sample, in source pixels. */
  centre = 0.5;
  length = 0.5;
  scale = 0.5;
  /** For each output sample, its first source pixel. */
  readonly firsts: Int32Array;
  /** Where each output sample's weights begin, and then where the last one's end. Padding has none. */
  readonly offsets: Int32Array;
  readonly weights: Float64Array;
  /** The source pixels that have a weight lie from `begin` to before `end`. */
  begin = 0;
  end = 0;

  /** `extent` and `count` are the pixels of the source and of the output along the axis. */
  constructor(
    private readonly extent: number,
    private readonly count: number,
    /** Where in the output the span's middle lands. */
    private readonly outputCentre = count / 2,
  ) {
    this.firsts = new Int32Array(count);
    this.offsets = new Int32Array(count + 1);
    // Shrinking, a source pixel is in two samples; growing, a sample has two. A third is for rounding.
    this.weights = new Float64Array(3 * (extent + count));
  }

  /** Works the taps out. A sample whose middle is outside the span or the image is padding. */
  update(): void {
    const { centre, length, scale, extent, count, firsts, offsets, weights } = this;
    const reach = Math.max(1, scale);
    const low = Math.max(0, centre - length / 2);
    const high = Math.min(extent, centre + length / 2);
    // Rounding must not bring in a pixel that the span only touches.
    const lowest = Math.min(extent - 1, Math.floor(low + SLACK));
    const highest = Math.max(lowest, Math.ceil(high - SLACK) - 1);
    this.begin = high > low ? lowest : 0;
    this.end = high > low ? highest + 1 : 0;
    let used = 0;
    for (let i = 0; i < count; i++) {
      const middle = centre + (i + 0.5 - this.outputCentre) * scale;
      if (middle >= low && middle < high) {
        const at = middle - 0.5;
        const first = Math.max(lowest, Math.floor(at - reach) + 1);
        const last = Math.min(highest, Math.ceil(at + reach) - 1);
        const start = used;
        let total = 0;
        for (let pixel = first; pixel <= last; pixel++, used++) {
          weights[used] = reach - Math.abs(pixel - at);
          total += weights[used];
        }
        for (let tap = start; tap < used; tap++) weights[tap] /= total;
        firsts[i] = first;
      }
      offsets[i + 1] = used;
    }
  }
}

/** More than the error of an `f32` fraction of the widest image, in pixels. */
const SLACK = 0.002;
