import type { Conversion } from '../image/conversion.ts';
import { type Channel, lumaShares } from '../image/spec.ts';
import { SpanTaps } from './span-taps.ts';

/** One output sample, as a weighted sum of evenly spaced source samples. Padding has no weights. */
export interface Taps {
  /** The source sample that the first weight is for. */
  readonly first: number;
  /** One for each source sample from there on. */
  readonly weights: readonly number[];
}

/** One sample of an output row. `first` counts the samples of a source row. */
export interface ColumnTaps extends Taps {
  /** Its channel's place in the output pixel. */
  readonly channel: number;
  /** A level that is added to the sum. */
  readonly constant: number;
}

/** The taps of a conversion's crop, down the image or across it. */
export function cropTaps({ from, to, crop, placement }: Conversion, axis: 'x' | 'y'): SpanTaps {
  const side = axis === 'x' ? 'width' : 'height';
  const span = new SpanTaps(from[side], to[side], placement[axis] + placement[side] / 2);
  span.centre = crop[axis] + crop[side] / 2;
  span.length = crop[side];
  span.scale = crop[side] / placement[side];
  span.update();
  return span;
}

function listOf({ firsts, offsets, weights }: SpanTaps): Taps[] {
  return Array.from(firsts, (first, i) => ({
    first,
    weights: [...weights.subarray(offsets[i], offsets[i + 1])],
  }));
}

/** The taps of each output row; `first` is a source row. */
export function rowTaps(conversion: Conversion): Taps[] {
  return listOf(cropTaps(conversion, 'y'));
}

/** The taps of each sample of an output row, plane after plane if planar, and their spacing. */
export function columnTaps(conversion: Conversion): { columns: ColumnTaps[]; step: number } {
  const { from, to, planar, fill } = conversion;
  const pixels = listOf(cropTaps(conversion, 'x'));
  const depth = from.channels.length;
  const mixesToLuma = to.channels.length === 1 && depth > 1;
  const shares = from.channels.map((channel) => lumaShares[channel]);
  const sourceOf = (name: Channel): number =>
    name !== 'a' && depth === 1 ? 0 : from.channels.indexOf(name);

  const columnOf = (x: number, channel: number): ColumnTaps => {
    const { first, weights } = pixels[x];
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
