import { type TensorType, t } from '@hsdk/graph';
import { type ChannelOrder, type DType, elementBytes, type TensorData } from '@hsdk/tensor';
import { copyBytes } from '../cdr/copy-bytes.ts';
import { CdrCursor, type MessageBytes } from '../cdr/cursor.ts';
import type { CdrWriter, Header } from '../cdr/writer.ts';

/** A `sensor_msgs/Image` whose fields agree with each other. */
export interface Image {
  readonly encoding: string;
  readonly dtype: DType;
  readonly shape: readonly [height: number, width: number, channels: number];
  readonly isBigEndian: boolean;
  /** Bytes from one row to the next, with any padding. */
  readonly step: number;
  readonly data: Uint8Array;
}

const channelCounts: Record<string, number> = { rgb: 3, bgr: 3, rgba: 4, bgra: 4 };

/** The dtype and channels of an encoding. */
export function pixelOf(encoding: string): [DType, channels: number] {
  const named = /^(mono|rgba?|bgra?|bayer_[rgb]{4})(8|16)$/.exec(encoding);
  if (named) return [`u${named[2]}` as DType, channelCounts[named[1]] ?? 1];
  const openCv = /^((?:8|16)U|(?:8|16|32)S|(?:32|64)F)(?:C([1-9]\d{0,2})?)?$/.exec(encoding);
  if (openCv) {
    const kind = openCv[1].slice(-1).toLowerCase().replace('s', 'i');
    return [`${kind}${openCv[1].slice(0, -1)}` as DType, Number(openCv[2] ?? 1)];
  }
  if (/^(yuv422(_yuy2)?|uyvy|yuyv)$/.test(encoding)) return ['u8', 2];
  throw new Error(`its encoding "${encoding.slice(0, 40)}" has no layout as a tensor`);
}

/** The payload of images of one shape, or of up to that size, and the test of an image against it. */
export function imageTensor<D extends DType>(
  encoding: string,
  dtype: D,
  [height, width, channels]: Image['shape'],
  isLargest: boolean,
): { type: TensorType<D>; fits: (shape: Image['shape']) => boolean } {
  const axes = isLargest ? [{ max: height }, { max: width }] : [height, width];
  const channelOrder = /^(rgb|bgr)a?(?=\d)/.exec(encoding)?.[0] as ChannelOrder | undefined;
  return {
    type: t.tensor({ dtype, shape: [...axes, channels], channelOrder }),
    fits: ([rows, columns]) =>
      isLargest ? rows <= height && columns <= width : rows === height && columns === width,
  };
}

/** Reads an image in place. */
export function readImage(message: MessageBytes): Image {
  const cdr = new CdrCursor(message);
  cdr.take(4, 2);
  cdr.take(1, cdr.uint32());
  const height = cdr.uint32();
  const width = cdr.uint32();
  const encoding = cdr.string();
  const isBigEndian = cdr.uint8() !== 0;
  const step = cdr.uint32();
  const data = cdr.bytes();
  const [dtype, channels] = pixelOf(encoding);
  const rowBytes = width * channels * elementBytes(dtype);
  if (height * width === 0 || step < rowBytes || data.length < (height - 1) * step + rowBytes) {
    throw new Error(
      `${data.length} bytes in rows of ${step} are no ${encoding} image of ${width} by ${height}`,
    );
  }
  return { encoding, dtype, shape: [height, width, channels], isBigEndian, step, data };
}

/** Writes all of an image that comes before its pixels, whose rows have no padding. */
export function writeImageHead(
  cdr: CdrWriter,
  header: Header,
  encoding: string,
  [height, width]: readonly number[],
  pixelBytes: number,
): void {
  cdr.header(header);
  cdr.uint32(height);
  cdr.uint32(width);
  cdr.string(encoding);
  cdr.uint8(0);
  cdr.uint32(width * pixelBytes);
  cdr.uint32(height * width * pixelBytes);
}

/** Copies an image's pixels without the padding of its rows, as little-endian numbers. */
export function copyPixels({ shape, step, data, isBigEndian }: Image, to: TensorData): void {
  const bytes = Buffer.from(to.buffer, to.byteOffset, to.byteLength);
  const size = to.BYTES_PER_ELEMENT;
  const rowBytes = shape[1] * shape[2] * size;
  if (step === rowBytes) copyBytes(data.subarray(0, bytes.length), bytes, 0);
  else {
    for (let row = 0; row < shape[0]; row++)
      copyBytes(data.subarray(row * step, row * step + rowBytes), bytes, row * rowBytes);
  }
  if (isBigEndian && size > 1) bytes[`swap${(size * 8) as 16 | 32 | 64}`]();
}
