import type { TensorView } from '@hsdk/tensor';
import type { Thumbnail } from './protocol.ts';

const MAX_SIDE = 320;
const MIN_SIDE = 8;

/** Where a picture's pixels lie among a tensor's elements. */
interface Raster {
  readonly height: number;
  readonly width: number;
  readonly channels: number;
  readonly pixelStep: number;
  readonly channelStep: number;
}

/** Reads a shape as HW, HWC or CHW, after any leading axes of one. */
function rasterOf(shape: readonly number[]): Raster | undefined {
  const axes = shape.slice(shape.findIndex((size) => size !== 1));
  if (axes.length < 2 || axes.length > 3) return undefined;
  const [a, b, c = 1] = axes;
  const readings: Raster[] = [
    { height: a, width: b, channels: c, pixelStep: c, channelStep: 1 },
    { height: b, width: c, channels: a, pixelStep: 1, channelStep: b * c },
  ];
  return readings.find(
    ({ height, width, channels }) =>
      [1, 3, 4].includes(channels) && Math.min(height, width) >= MIN_SIDE,
  );
}

function stretch(values: Float32Array): Uint8Array {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) continue;
    low = Math.min(low, values[at]);
    high = Math.max(high, values[at]);
  }
  const bytes = new Uint8ClampedArray(values.length);
  for (let at = 0; at < values.length; at++) bytes[at] = ((values[at] - low) * 255) / (high - low);
  return new Uint8Array(bytes.buffer);
}

/** A small copy of a tensor that is shaped like an image. Any dtype but `u8` is stretched to its range. */
export function thumbnailOf({ shape, data, dtype }: TensorView): Thumbnail | undefined {
  const raster = rasterOf(shape);
  if (raster === undefined) return undefined;
  const step = Math.ceil(Math.max(raster.width, raster.height) / MAX_SIDE);
  const [width, height] = [Math.ceil(raster.width / step), Math.ceil(raster.height / step)];
  const channels = raster.channels === 1 ? 1 : 3;
  const values = new (dtype === 'u8' ? Uint8Array : Float32Array)(width * height * channels);
  let to = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = (y * raster.width + x) * step * raster.pixelStep;
      for (let channel = 0; channel < channels; channel++) {
        values[to++] = Number(data[from + channel * raster.channelStep]);
      }
    }
  }
  const bytes = values instanceof Uint8Array ? values : stretch(values);
  return { width, height, channels, base64: Buffer.from(bytes.buffer).toString('base64') };
}
