import { type Conversion, maxLevel } from '../image/conversion.ts';
import { lumaShares, type Samples } from '../image/spec.ts';
import type { SpanTaps } from './span-taps.ts';

/** Runs any conversion, summing in floats. Its taps may change from one image to the next. */
export class FloatResampler {
  readonly #conversion: Conversion;
  readonly #rows: SpanTaps;
  readonly #columns: SpanTaps;
  /** The source rows of one output row, blended. */
  readonly #row: Float64Array;
  /** That row, blended across: four samples for each output pixel. */
  readonly #line: Float64Array;
  /** The share in luma of each of the source's channels. */
  readonly #shares: Float64Array;

  constructor(conversion: Conversion, rows: SpanTaps, columns: SpanTaps) {
    const { from, to } = conversion;
    this.#conversion = conversion;
    this.#rows = rows;
    this.#columns = columns;
    this.#row = new Float64Array(from.width * from.channels.length);
    this.#line = new Float64Array(4 * to.width);
    this.#shares = Float64Array.from(from.channels, (channel) => lumaShares[channel]);
  }

  /** Converts one image. The arrays must have the conversion's sizes. */
  run(source: Samples, target: Samples | Float32Array): void {
    const { height, channels } = this.#conversion.to;
    for (let y = 0; y < height; y++) {
      this.#blendRows(source, y);
      this.#blendColumns();
      for (let c = 0; c < channels.length; c++) this.#writeChannel(target, y, c);
    }
  }

  #blendRows(source: Samples, y: number): void {
    const { firsts, offsets, weights } = this.#rows;
    const depth = this.#conversion.from.channels.length;
    const row = this.#row;
    const begin = this.#columns.begin * depth;
    const end = this.#columns.end * depth;
    row.fill(0, begin, end);
    for (let tap = offsets[y], start = firsts[y] * row.length; tap < offsets[y + 1]; tap++) {
      const weight = weights[tap];
      for (let i = begin; i < end; i++) row[i] += source[start + i] * weight;
      start += row.length;
    }
  }

  /** Every format is read as four channels; one that it lacks repeats its last. */
  #blendColumns(): void {
    const { firsts, offsets, weights } = this.#columns;
    const depth = this.#conversion.from.channels.length;
    const second = Math.min(1, depth - 1);
    const third = Math.min(2, depth - 1);
    const row = this.#row;
    const line = this.#line;
    for (let x = 0, tap = 0; x < firsts.length; x++) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = firsts[x] * depth, end = offsets[x + 1]; tap < end; tap++, at += depth) {
        const weight = weights[tap];
        a += row[at] * weight;
        b += row[at + second] * weight;
        c += row[at + third] * weight;
        d += row[at + depth - 1] * weight;
      }
      line[4 * x] = a;
      line[4 * x + 1] = b;
      line[4 * x + 2] = c;
      line[4 * x + 3] = d;
    }
  }

  #writeChannel(target: Samples | Float32Array, y: number, channel: number): void {
    const { from, to, planar, levels, range, fill } = this.#conversion;
    const { offsets } = this.#columns;
    const line = this.#line;
    const white = maxLevel(to);
    const black = range[0];
    const gain = white / (range[1] - black);
    // A whole level is cut short when it is stored, so half a level rounds it.
    const bias = levels ? -levels.mean[channel] : 0.5;
    const scale = levels ? 1 / levels.std[channel] : 1;
    const name = to.channels[channel];
    const source = from.channels.length === 1 ? 0 : from.channels.indexOf(name);
    const isOpaque = name === 'a' && !from.channels.includes('a');
    const isShown = !isOpaque && this.#rows.offsets[y + 1] > this.#rows.offsets[y];
    const step = planar ? 1 : to.channels.length;
    let at = planar ? (channel * to.height + y) * to.width : y * to.width * step + channel;
    for (let x = 0; x < to.width; x++, at += step) {
      let level = isOpaque ? white : fill;
      if (isShown && offsets[x + 1] > offsets[x]) {
        level = ((source < 0 ? this.#lumaAt(4 * x) : line[4 * x + source]) - black) * gain;
        if (level < 0) level = 0;
        else if (level > white) level = white;
      }
      target[at] = (level + bias) * scale;
    }
  }

  #lumaAt(at: number): number {
    const line = this.#line;
    const shares = this.#shares;
    return line[at] * shares[0] + line[at + 1] * shares[1] + line[at + 2] * shares[2];
  }
}
