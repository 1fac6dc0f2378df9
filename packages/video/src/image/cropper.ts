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
  /** The size of every crop. */
  readonly width: number;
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
  readonly #row: Float32Array;
  /** For each channel of the output, the share in it of each of the source's. */
  readonly #mix: Float64Array;
  /** For each channel of the output, its level if the source does not have it, and otherwise NaN. */
  readonly #constants: Float64Array;
  readonly #sums = new Float64Array(4);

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
    this.#row = new Float32Array(from.width * from.channels.length);
    const shares = to.channels.flatMap((made) =>
      from.channels.map((given) =>
        made === 'y' ? lumaShares[given] : Number(given === made || given === 'y'),
      ),
    );
    this.#mix = Float64Array.from(shares);
    this.#constants = Float64Array.from(to.channels, (made) =>
      made === 'a' && !from.channels.includes('a') ? maxLevel(to) : Number.NaN,
    );
  }

  /** Writes a box of one image into `target`. It allocates nothing. */
  crop(source: Samples, box: Edges, target: Samples | Float32Array): void {
    checkArrays(this.#conversion, source, target);
    this.#aim(box);
    for (let y = 0; y < this.#conversion.to.height; y++) {
      this.#blendRows(source, y);
      this.#blendColumns(target, y);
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
    row.fill(0, begin, end);
    let start = firsts[y] * row.length;
    for (let tap = offsets[y]; tap < offsets[y + 1]; tap++, start += row.length) {
      const weight = weights[tap];
      for (let i = begin; i < end; i++) row[i] += source[start + i] * weight;
    }
  }

  #blendColumns(target: Samples | Float32Array, y: number): void {
    const { from, to, planar, levels, range, fill } = this.#conversion;
    const { firsts, offsets, weights } = this.#columns;
    const row = this.#row;
    const sums = this.#sums;
    const mix = this.#mix;
    const depth = from.channels.length;
    const count = to.channels.length;
    const white = maxLevel(to);
    const gain = white / (range[1] - range[0]);
    const isRowShown = this.#rows.offsets[y + 1] > this.#rows.offsets[y];
    const plane = planar ? to.width * to.height : 1;
    for (let x = 0; x < to.width; x++) {
      const end = offsets[x + 1];
      const isShown = isRowShown && end > offsets[x];
      for (let c = 0; c < depth; c++) {
        let sum = 0;
        for (let tap = offsets[x], at = firsts[x] * depth + c; tap < end; tap++, at += depth) {
          sum += row[at] * weights[tap];
        }
        sums[c] = sum;
      }
      const first = (y * to.width + x) * (planar ? 1 : count);
      for (let c = 0; c < count; c++) {
        let level = this.#constants[c];
        if (Number.isNaN(level)) {
          let sum = 0;
          for (let given = 0; given < depth; given++) sum += sums[given] * mix[c * depth + given];
          level = isShown ? Math.min(white, Math.max(0, (sum - range[0]) * gain)) : fill;
        }
        // A whole level is cut short when it is stored, so half a level rounds it.
        target[first + c * plane] = levels ? (level - levels.mean[c]) / levels.std[c] : level + 0.5;
      }
    }
  }
}
