import { type TensorType, t } from '@hsdk/graph';
import { checkNames, refuseOption } from '../options.ts';
import {
  type Conversion,
  type ConvertOptions,
  maxLevel,
  type Normalization,
  planConversion,
} from './conversion.ts';
import { checkArrays } from './converter.ts';
import { SpanTaps } from './span-taps.ts';
import { type ImageFormat, lumaShares } from './spec.ts';
import type { Samples } from './wide-resampler.ts';

/** What to make of a box of an image. */
export interface CropOptions extends Omit<ConvertOptions<ImageFormat>, 'crop'> {
  /** The width of every crop, in pixels. */
  readonly width: number;
  /** The height of every crop, in pixels. */
  readonly height: number;
  /** How far to go past each side of a box, as a share of its width or height; 0 unless given. */
  readonly margin?: number;
}

/** A rectangle, as fractions of an image. */
type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/**
 * Does what an `ImageConverter` does, to a box that is different each time. The box need not lie on
 * whole pixels or within the image: what is outside is filled like padding.
 */
export class ImageCropper {
  /** The payload type of a crop. */
  readonly outputType: TensorType;
  readonly #conversion: Conversion;
  readonly #margin: number;
  readonly #contains: boolean;
  readonly #rows: SpanTaps;
  readonly #columns: SpanTaps;
  /** The source rows of one output row, blended. */
  readonly #row: Float64Array;
  /** That row, blended across: four samples for each output pixel. */
  readonly #line: Float64Array;
  /** The share in luma of each of the source's channels. */
  readonly #shares: Float64Array;

  constructor(options: CropOptions, normalization?: Normalization) {
    const { margin = 0, ...conversion } = options;
    const names = ['from', 'fit', 'fill', 'range', 'layout', 'margin'] as const;
    checkNames('a crop', options, names);
    if (!(Number.isFinite(margin) && margin >= 0)) refuseOption('margin', margin, '0 or more');
    for (const side of ['width', 'height'] as const) {
      if (options[side] === undefined) refuseOption(side, undefined, `the ${side} of a crop`);
    }
    this.#conversion = planConversion(conversion, normalization);
    const { from, to, shape, levels } = this.#conversion;
    const dtype = levels ? 'f32' : to.dtype;
    this.outputType = t.tensor({ dtype, shape, channelOrder: to.channelOrder });
    this.#margin = margin;
    this.#contains = options.fit === 'contain';
    this.#rows = new SpanTaps(from.height, to.height);
    this.#columns = new SpanTaps(from.width, to.width);
    this.#row = new Float64Array(from.width * from.channels.length);
    this.#line = new Float64Array(4 * to.width);
    this.#shares = Float64Array.from(from.channels, (channel) => lumaShares[channel]);
  }

  /** Writes a box of one image into `target`. It allocates nothing. */
  crop(source: Samples, box: Edges, target: Samples | Float32Array): void {
    checkArrays(this.#conversion, source, target);
    this.#aim(box);
    const { height, channels } = this.#conversion.to;
    for (let y = 0; y < height; y++) {
      this.#blendRows(source, y);
      this.#blendColumns();
      for (let c = 0; c < channels.length; c++) this.#writeChannel(target, y, c);
    }
  }

  #aim({ left, top, right, bottom }: Edges): void {
    const { from, to } = this.#conversion;
    const width = Math.abs(right - left) * from.width * (1 + 2 * this.#margin);
    const height = Math.abs(bottom - top) * from.height * (1 + 2 * this.#margin);
    const scale = Math.max(width / to.width, height / to.height);
    const rows = this.#rows;
    const columns = this.#columns;
    columns.centre = ((left + right) / 2) * from.width;
    columns.length = width;
    columns.scale = this.#contains ? scale : width / to.width;
    columns.update();
    rows.centre = ((top + bottom) / 2) * from.height;
    rows.length = height;
    rows.scale = this.#contains ? scale : height / to.height;
    rows.update();
  }

  #blendRows(source: Samples, y: number): void {
    const { firsts, offsets, weights } = this.#rows;
    const depth = this.#conversion.from.channels.length;
    const row = this.#row;
    const begin = this.#columns.begin * depth;
    const end = this.#columns.end * depth;
    const last = offsets[y + 1] - 1;
    row.fill(0, begin, end);
    // Two source rows a turn. An odd one out is paired with itself, at no weight.
    for (let tap = offsets[y], a = firsts[y] * row.length; tap <= last; tap += 2) {
      const b = tap < last ? a + row.length : a;
      const weightA = weights[tap];
      const weightB = tap < last ? weights[tap + 1] : 0;
      for (let i = begin; i < end; i++) row[i] += source[a + i] * weightA + source[b + i] * weightB;
      a += 2 * row.length;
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
