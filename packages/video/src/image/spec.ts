import { type TensorType, t } from '@hsdk/graph';
import type { ChannelOrder } from '@hsdk/tensor';
import { check } from '../options.ts';

/** The channels of a pixel, in the order of their bytes. */
export type PixelFormat = 'rgb' | 'bgr' | 'rgba' | 'bgra' | 'gray';

/** A format of 8 bits a channel, or 16-bit grey, as depth and thermal cameras give. */
export type ImageFormat = PixelFormat | 'gray16';

/** The dtype of a format's samples. */
export type ImageDType<F extends ImageFormat> = F extends 'gray16' ? 'u16' : 'u8';

/** The payload type of images in a format. */
export type ImageType<F extends ImageFormat = PixelFormat> = TensorType<ImageDType<F>>;

/** The samples of an image. */
export type Samples = Uint8Array | Uint16Array;

/** The size and format of an image, which travels as a tensor `[height, width, channels]`. */
export interface ImageSpec<F extends ImageFormat = PixelFormat> {
  /** The width in pixels. */
  readonly width: number;
  /** The height in pixels. */
  readonly height: number;
  /** `'rgb'` unless given. */
  readonly format?: F;
}

/** A rectangle of whole pixels. */
export interface Region {
  /** Its left edge. */
  readonly x: number;
  /** Its top edge. */
  readonly y: number;
  /** Its width. */
  readonly width: number;
  /** Its height. */
  readonly height: number;
}

/** Red, green, blue, alpha or luma. */
export type Channel = 'r' | 'g' | 'b' | 'a' | 'y';

/** A checked {@link ImageSpec}, with what follows from it. */
export interface ImageInfo extends Required<ImageSpec<ImageFormat>> {
  readonly channels: readonly Channel[];
  readonly dtype: 'u8' | 'u16';
  /** Absent for grey. */
  readonly channelOrder: ChannelOrder | undefined;
  /** What ffmpeg calls the format. */
  readonly ffmpegName: string;
  /** The format's code in a container. */
  readonly fourCc: string;
}

const formats: Record<ImageFormat, Pick<ImageInfo, 'channels' | 'ffmpegName' | 'fourCc'>> = {
  rgb: { channels: ['r', 'g', 'b'], ffmpegName: 'rgb24', fourCc: 'RGB\x18' },
  bgr: { channels: ['b', 'g', 'r'], ffmpegName: 'bgr24', fourCc: 'BGR\x18' },
  rgba: { channels: ['r', 'g', 'b', 'a'], ffmpegName: 'rgba', fourCc: 'RGBA' },
  bgra: { channels: ['b', 'g', 'r', 'a'], ffmpegName: 'bgra', fourCc: 'BGRA' },
  gray: { channels: ['y'], ffmpegName: 'gray', fourCc: 'Y800' },
  gray16: { channels: ['y'], ffmpegName: 'gray16le', fourCc: 'Y1\0\x10' },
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
export function imageInfo({ width, height, format = 'rgb' }: ImageSpec<ImageFormat>): ImageInfo {
  check.integer('width', width, 1, MAX_SIDE);
  check.integer('height', height, 1, MAX_SIDE);
  check.choice('format', format, Object.keys(formats));
  const dtype = format === 'gray16' ? 'u16' : 'u8';
  const channelOrder = format === 'gray' || format === 'gray16' ? undefined : format;
  return { width, height, format, dtype, channelOrder, ...formats[format] };
}

/** The samples in one image. */
export function imageSamples({ width, height, channels }: ImageInfo): number {
  return width * height * channels.length;
}

/** The size of one image. */
export function imageBytes(image: ImageInfo): number {
  return imageSamples(image) * (image.dtype === 'u16' ? 2 : 1);
}

/** The payload type of such images, for the ports of your own operators. */
export function imageType<F extends ImageFormat = PixelFormat>(
  spec: ImageSpec<F>,
): ImageType<NoInfer<F>> {
  const { width, height, channels, dtype, channelOrder } = imageInfo(spec);
  const shape = [height, width, channels.length];
  return t.tensor({ dtype: dtype as ImageDType<F>, shape, channelOrder });
}
