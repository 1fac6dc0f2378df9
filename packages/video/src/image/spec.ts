import { type TensorType, t } from '@hsdk/graph';
import { checkChoice, checkInteger } from '../options.ts';

/** The channels of a pixel, in the order of their bytes. */
export type PixelFormat = 'rgb' | 'bgr' | 'rgba' | 'bgra' | 'gray';

/** The size and format of an image, which travels as a tensor `u8[height, width, channels]`. */
export interface ImageSpec {
  readonly width: number;
  readonly height: number;
  /** `'rgb'` unless given. */
  readonly format?: PixelFormat;
}

/** A rectangle of whole pixels. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Red, green, blue, alpha or luma. */
export type Channel = 'r' | 'g' | 'b' | 'a' | 'y';

/** A checked {@link ImageSpec}, with what follows from it. */
export interface ImageForm extends Required<ImageSpec> {
  readonly channels: readonly Channel[];
  /** What ffmpeg calls the format. */
  readonly ffmpegName: string;
  /** The format's code in a container. */
  readonly fourCc: string;
}

const formats: Record<PixelFormat, Omit<ImageForm, keyof ImageSpec>> = {
  rgb: { channels: ['r', 'g', 'b'], ffmpegName: 'rgb24', fourCc: 'RGB\x18' },
  bgr: { channels: ['b', 'g', 'r'], ffmpegName: 'bgr24', fourCc: 'BGR\x18' },
  rgba: { channels: ['r', 'g', 'b', 'a'], ffmpegName: 'rgba', fourCc: 'RGBA' },
  bgra: { channels: ['b', 'g', 'r', 'a'], ffmpegName: 'bgra', fourCc: 'BGRA' },
  gray: { channels: ['y'], ffmpegName: 'gray', fourCc: 'Y800' },
};

/** Each channel's share in luma, by ITU-R BT.601. */
export const lumaShares: Readonly<Record<Channel, number>> = {
  r: 0.299,
  g: 0.587,
  b: 0.114,
  a: 0,
  y: 1,
};

/** The longest side of an image, twice that of 8K. */
export const MAX_SIDE = 16_384;

/** Checks a spec and fills it in. */
export function imageForm({ width, height, format = 'rgb' }: ImageSpec): ImageForm {
  checkInteger('width', width, 1, MAX_SIDE);
  checkInteger('height', height, 1, MAX_SIDE);
  checkChoice('format', format, Object.keys(formats));
  return { width, height, format, ...formats[format] };
}

/** The size of one image. */
export function imageBytes({ width, height, channels }: ImageForm): number {
  return width * height * channels.length;
}

/** The payload type of such images, for the ports of your own operators. */
export function imageType(spec: ImageSpec): TensorType<'u8'> {
  const { width, height, channels } = imageForm(spec);
  return t.tensor({ dtype: 'u8', shape: [height, width, channels.length] });
}
