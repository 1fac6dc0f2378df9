import type { Conversion } from './conversion.ts';
import { type Channel, lumaShares } from './spec.ts';

/** One output sample, as a weighted sum of evenly spaced source samples. Padding has no weights. */
export interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

/** One sample of an output row. `first` counts the samples of a source row. */
export interface ColumnTaps extends Taps {
  /** Its channel's place in the output pixel. */
  readonly channel: number;
  /** A level that is added to the sum. */
  readonly constant: number;
}

/** The taps of each output row; `first` is a source row. */
export function rowTaps({ crop, placement, to }: Conversion): Taps[] {
  return Array.from({ length: to.height }, (_, y) =>
    triangle(y - placement.y, placement.height, crop.y, crop.height),
  );
}

/** The taps of each sample of an output row, plane after plane if planar, and their spacing. */
export function columnTaps(conversion: Conversion): { columns: ColumnTaps[]; step: number } {
  const { from, to, crop, placement, planar, fill } = conversion;
  const depth = from.channels.length;
  const mixesToLuma = to.channels.length === 1 && depth > 1;
  const shares = from.channels.map((channel) => lumaShares[channel]);
  const sourceOf = (name: Channel): number =>
    name !== 'a' && depth === 1 ? 0 : from.channels.indexOf(name);

  const columnOf = (x: number, channel: number): ColumnTaps => {
    const { first, weights } = triangle(x - placement.x, placement.width, crop.x, crop.width);
    const constant = weights.length === 0 ? fill : 0;
    if (mixesToLuma) {
      const mixed = weights.flatMap((weight) => shares.map((share) => weight * share));
      return { channel, constant, first: first * depth, weights: mixed };
    }
    const source = sourceOf(to.channels[channel]);
    // Only alpha can be missing, and an image without it is opaque.
    if (source < 0) return { channel, constant: 255, first: 0, weights: [] };
    return { channel, constant, first: first * depth + source, weights };
  };

  const count = to.channels.length;
  const columns = Array.from({ length: to.width * count }, (_, i) =>
    planar
      ? columnOf(i % to.width, Math.floor(i / to.width))
      : columnOf(Math.floor(i / count), i % count),
  );
  return { columns, step: mixesToLuma ? 1 : depth };
}

/** Bilinear weights, widened when shrinking so that every source pixel counts and nothing aliases. */
function triangle(index: number, count: number, start: number, length: number): Taps {
  if (index < 0 || index >= count) return { first: start, weights: [] };
  const scale = length / count;
  const reach = Math.max(1, scale);
  const centre = (index + 0.5) * scale - 0.5;
  const first = Math.max(0, Math.floor(centre - reach) + 1);
  const last = Math.min(length - 1, Math.ceil(centre + reach) - 1);
  const heights = Array.from(
    { length: last - first + 1 },
    (_, i) => reach - Math.abs(first + i - centre),
  );
  const total = heights.reduce((sum, height) => sum + height);
  return { first: start + first, weights: heights.map((height) => height / total) };
}

/** The integer that stands for a weight of one. Times a 16-bit sample, it fits a signed word. */
export const UNIT = 32_768;

/** Weights as integers. Rounding the running sum keeps their total exact. */
export function quantize(weights: readonly number[], total = UNIT): number[] {
  let sum = 0;
  let given = 0;
  return weights.map((weight) => {
    sum += weight;
    const share = Math.round(sum * total) - given;
    given += share;
    return share;
  });
}
