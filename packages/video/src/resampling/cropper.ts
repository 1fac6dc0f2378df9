import { type TensorType, t } from '@hsdk/graph';
import {
  type Conversion,
  type ConvertOptions,
  type Normalization,
  planConversion,
} from '../image/conversion.ts';
import type { ImageFormat, Samples } from '../image/spec.ts';
import { check, checkNames } from '../options.ts';
import { checkArrays } from './converter.ts';
import { FloatResampler } from './float-resampler.ts';
import { SpanTaps } from './span-taps.ts';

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
  readonly #resampler: FloatResampler;

  constructor(options: CropOptions, normalization?: Normalization) {
    const { margin = 0, ...conversion } = options;
    const names = ['from', 'fit', 'fill', 'range', 'layout', 'margin'] as const;
    checkNames('a crop', options, names);
    if (!(Number.isFinite(margin) && margin >= 0)) check.refuse('margin', margin, '0 or more');
    for (const side of ['width', 'height'] as const) {
      if (options[side] === undefined) check.refuse(side, undefined, `the ${side} of a crop`);
    }
    this.#conversion = planConversion(conversion, normalization);
    const { from, to, shape, levels } = this.#conversion;
    const dtype = levels ? 'f32' : to.dtype;
    this.outputType = t.tensor({ dtype, shape, channelOrder: to.channelOrder });
    this.#margin = margin;
    this.#contains = options.fit === 'contain';
    this.#rows = new SpanTaps(from.height, to.height);
    this.#columns = new SpanTaps(from.width, to.width);
    this.#resampler = new FloatResampler(this.#conversion, this.#rows, this.#columns);
  }

  /** Writes a box of one image into `target`. It allocates nothing. */
  crop(source: Samples, box: Edges, target: Samples | Float32Array): void {
    checkArrays(this.#conversion, source, target);
    this.#updateTaps(box);
    this.#resampler.run(source, target);
  }

  #updateTaps({ left, top, right, bottom }: Edges): void {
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
}
