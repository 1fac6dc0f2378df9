import { CdrCursor, type Image, type MessageBytes } from '@hsdk/rosmsg/backend';
import { load } from '../../format/library.ts';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';

type Sharp = typeof import('sharp').default;

/** A `sensor_msgs/CompressedImage`, with the format that it decodes to. */
export interface CompressedImage extends Pick<Image, 'encoding' | 'dtype' | 'shape'> {
  /** The JPEG or PNG file. */
  readonly file: Buffer;
  /** For depths in metres, which are stored as `a / (depth - b)`. */
  readonly quantization?: readonly [a: number, b: number];
}

type Layout = [height: number, width: number, channels: number, bits: number];

const PNG = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** By PNG's colour type. Grey with alpha is read as RGBA. */
const PNG_CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 3, 4: 4, 6: 4 };
/** What `compressedDepth` puts before its PNG. */
const DEPTH_HEADER_BYTES = 12;

/** The decoder tells this only asynchronously, and a topic's type is needed at once. */
function layoutOf(file: Buffer): Layout {
  if (file.length > 25 && file.subarray(0, PNG.length).equals(PNG) && file[25] in PNG_CHANNELS)
    return [
      file.readUInt32BE(20),
      file.readUInt32BE(16),
      PNG_CHANNELS[file[25]],
      Math.max(8, file[24]),
    ];
  const isJpeg = file[0] === 0xff && file[1] === 0xd8;
  for (let at = 2; isJpeg && at + 10 <= file.length && file[at] === 0xff; ) {
    const marker = file[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2)
      return [file.readUInt16BE(at + 5), file.readUInt16BE(at + 7), file[at + 9] === 1 ? 1 : 3, 8];
    at += marker === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  throw new Error('it is neither JPEG nor PNG; read its bytes with decoded()');
}

function encodingOf(format: string, channels: number, bits: number): string {
  // As in "rgb8; jpeg compressed bgr8". OpenCV takes any colours for BGR, so RGB ends up swapped.
  if (channels > 1)
    return `${/compressed rgb/.test(format) ? 'bgr' : 'rgb'}${channels === 4 ? 'a' : ''}${bits}`;
  const original = new RegExp(`^(bayer_[rgb]{4}${bits}|${bits}UC1);`).exec(format);
  return original?.[1] ?? `mono${bits}`;
}

/** Reads a message in place, as `image_transport` writes it, without decoding its pixels. */
export function readCompressedImage(message: MessageBytes): CompressedImage {
  const cdr = new CdrCursor(message);
  cdr.take(4, 2);
  cdr.take(1, cdr.uint32());
  const format = cdr.string();
  const bytes = cdr.bytes();
  const data = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const hasHeader = data.indexOf(PNG) === DEPTH_HEADER_BYTES && format.includes('compressedDepth');
  const file = hasHeader ? data.subarray(DEPTH_HEADER_BYTES) : data;
  const [height, width, channels, bits] = layoutOf(file);
  if (height * width === 0 || bits > 16) throw new Error('its size is not that of an image');
  const shape = [height, width, channels] as const;
  if (hasHeader && format.startsWith('32FC1') && channels === 1) {
    const quantization = [data.readFloatLE(4), data.readFloatLE(8)] as const;
    return { file, shape, encoding: '32FC1', dtype: 'f32', quantization };
  }
  return {
    file,
    shape,
    encoding: encodingOf(format, channels, bits),
    dtype: bits === 8 ? 'u8' : 'u16',
  };
}

function loadSharp(): Sharp {
  try {
    return load('sharp');
  } catch (error) {
    const [why] = (error as Error).message.split('\n');
    const message = `compressed images are decoded by sharp; run \`npm install sharp\` (${why})`;
    throw refusal(tokens.BAG_FORMAT_UNSUPPORTED, message);
  }
}

/** Loads the decoder, which gives an image's pixels row by row, as little-endian numbers. */
export function pixelDecoder(): (image: CompressedImage) => Promise<Uint8Array> {
  const sharp = loadSharp();
  return async ({ file, dtype, shape: [, , channels], quantization }) => {
    const spaces = dtype === 'u8' ? ['b-w', 'srgb'] : ['grey16', 'rgb16'];
    const decoder = sharp(file, { ignoreIcc: true }).toColourspace(spaces[channels === 1 ? 0 : 1]);
    if (channels < 4) decoder.removeAlpha();
    const pixels = await decoder.raw({ depth: dtype === 'u8' ? 'uchar' : 'ushort' }).toBuffer();
    if (quantization === undefined) return pixels;
    const depths = new Float32Array(pixels.length / 2);
    for (let at = 0; at < depths.length; at++) {
      const stored = pixels.readUInt16LE(2 * at);
      depths[at] = stored === 0 ? Number.NaN : quantization[0] / (stored - quantization[1]);
    }
    return new Uint8Array(depths.buffer);
  };
}
