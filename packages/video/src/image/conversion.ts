import { check, checkNames } from '../options.ts';
import {
  type ImageFormat,
  type ImageInfo,
  type ImageSpec,
  imageInfo,
  type PixelFormat,
  type Region,
} from './spec.ts';

/** What to make of an image. The output's size is the crop's, and its format the input's, unless given. */
export interface ConvertOptions<
  From extends ImageFormat = PixelFormat,
  To extends ImageFormat = From,
> extends Partial<ImageSpec<To>> {
  /** The images that come in. */
  readonly from: ImageSpec<From>;
  /** The part of the input to use; all of it unless given. */
  readonly crop?: Region;
  /** `'stretch'` fills the output (the default); `'contain'` keeps proportions, centres and pads. */
  readonly fit?: 'stretch' | 'contain';
  /** The level of every channel in the padding; 0 unless given. */
  readonly fill?: number;
  /** From `'gray16'` to 8 bits: the levels that become 0 and 255. Those beyond are clipped. */
  readonly range?: readonly [black: number, white: number];
  /** The order of the output's axes. `n` is a batch axis of 1. */
  readonly layout?: Layout;
}

/** The order of an image's axes: batch, channel, height and width. */
export type Layout = 'hwc' | 'chw' | 'nhwc' | 'nchw';

/** Turns a level into `(level - mean) / std`. Each is one number, or one per output channel. */
export interface Normalization {
  /** On the scale of the output's format; 0 unless given. */
  readonly mean?: number | readonly number[];
  /** On the same scale; 255, or 65535 for `'gray16'`, unless given. */
  readonly std?: number | readonly number[];
}

/** A checked conversion. */
export interface Conversion {
  readonly from: ImageInfo;
  readonly to: ImageInfo;
  readonly crop: Region;
  /** Where the crop lands in the output. */
  readonly placement: Region;
  readonly fill: number;
  /** The input's levels that become the output's least and greatest. */
  readonly range: readonly [number, number];
  readonly planar: boolean;
  readonly shape: readonly number[];
  /** Per output channel. Absent when the output is bytes. */
  readonly levels?: { readonly mean: readonly number[]; readonly std: readonly number[] };
}

/** Checks the options and works out the geometry. The output is floats if it is normalised. */
export function planConversion(
  options: ConvertOptions<ImageFormat>,
  normalization?: Normalization,
): Conversion {
  if (!options?.from) check.refuse('from', options?.from, 'the size of the input images');
  const levels = normalization ? (['mean', 'std'] as const) : [];
  // The two may be one object.
  checkNames('an image conversion', { ...options, ...normalization }, [
    'from',
    'crop',
    'fit',
    'fill',
    'range',
    'layout',
    ...levels,
  ]);
  const from = imageInfo(options.from);
  const crop = options.crop ?? { x: 0, y: 0, width: from.width, height: from.height };
  check.integer('crop.x', crop.x, 0, from.width - 1);
  check.integer('crop.y', crop.y, 0, from.height - 1);
  check.integer('crop.width', crop.width, 1, from.width - crop.x);
  check.integer('crop.height', crop.height, 1, from.height - crop.y);
  const { width = crop.width, height = crop.height, format = from.format } = options;
  const { fit = 'stretch', fill = 0, layout = normalization ? 'nchw' : 'hwc' } = options;
  const to = imageInfo({ width, height, format });
  check.choice('fit', fit, ['stretch', 'contain']);
  check.choice('layout', layout, ['hwc', 'chw', 'nhwc', 'nchw']);
  check.integer('fill', fill, 0, maxLevel(to));
  const extents: Record<string, number> = { n: 1, c: to.channels.length, h: height, w: width };
  return {
    from,
    to,
    crop,
    fill,
    range: checkedRange(options.range, from, to),
    placement: fit === 'contain' ? contain(crop, to) : { x: 0, y: 0, width, height },
    planar: layout.endsWith('chw'),
    shape: Array.from(layout, (axis) => extents[axis]),
    levels: normalization && checkedLevels(normalization, to),
  };
}

/** The level of white. */
export function maxLevel({ dtype }: ImageInfo): number {
  return dtype === 'u16' ? 65_535 : 255;
}

function checkedRange(
  range: ConvertOptions['range'],
  from: ImageInfo,
  to: ImageInfo,
): Conversion['range'] {
  if (maxLevel(from) <= maxLevel(to)) {
    if (range !== undefined)
      check.refuse('range', range, "left out, unless 'gray16' becomes 8 bits");
    return [0, maxLevel(from)];
  }
  if (range?.length === 2 && range.every(Number.isFinite) && range[0] !== range[1]) return range;
  const expected = "the two levels of 'gray16' that become 0 and 255, such as [0, 65535]";
  return check.refuse('range', range, expected);
}

function contain(inner: Region, outer: ImageInfo): Region {
  const scale = Math.min(outer.width / inner.width, outer.height / inner.height);
  const width = Math.max(1, Math.round(inner.width * scale));
  const height = Math.max(1, Math.round(inner.height * scale));
  return { x: (outer.width - width) >> 1, y: (outer.height - height) >> 1, width, height };
}

function checkedLevels(given: Normalization, to: ImageInfo): Conversion['levels'] {
  const channels = to.channels.length;
  const perChannel = (name: string, value: number | readonly number[]): readonly number[] => {
    const values = Array.isArray(value) ? value : new Array(channels).fill(value);
    if (values.length !== channels || !values.every(Number.isFinite)) {
      check.refuse(name, value, `a number, or an array of ${channels}`);
    }
    return values;
  };
  const std = perChannel('std', given.std ?? maxLevel(to));
  if (std.includes(0)) check.refuse('std', given.std, 'other than 0');
  return { mean: perChannel('mean', given.mean ?? 0), std };
}
