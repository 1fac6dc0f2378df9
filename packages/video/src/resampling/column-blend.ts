// The horizontal pass. It follows a table, so one loop serves every format and layout, and it makes
// a band of rows at once, so that each entry is read once for them all.

import type { Conversion } from '../image/conversion.ts';
import { band, ROW_SAMPLES } from './band.ts';
import { sampleIndex } from './row-blend.ts';
import { type ColumnTaps, quantize } from './taps.ts';

const { samples, scales, offsets } = band;
const PITCH = ROW_SAMPLES;

/** How each sample of an output row is made. */
export interface ColumnTable {
  /** Each is a sample's index in its high half, and its weight in the low. */
  readonly taps: Int32Array;
  /** Two a column: where its taps end, and its place in the output from the row's beginning. */
  readonly places: Int32Array;
  /** Two a column: what is added to the level, and what that sum is then multiplied by. */
  readonly levels: Float64Array;
}

/** Packs the taps of columns, which are `step` samples apart. The band begins at the sample `left`. */
export function columnTable(
  { to, planar, levels }: Conversion,
  columns: readonly ColumnTaps[],
  step: number,
  left: number,
): ColumnTable {
  const taps: number[] = [];
  const places = columns.flatMap(({ first, weights, channel }, i) => {
    for (const [tap, weight] of quantize(weights).entries()) {
      if (weight > 0) taps.push((sampleIndex(first - left + tap * step) << 16) | weight);
    }
    return [taps.length, planar ? channel * to.width * to.height + (i % to.width) : i];
  });
  // A byte is cut short when it is stored, so half a level rounds it.
  const terms = columns.flatMap(({ channel, constant }) =>
    levels ? [constant - levels.mean[channel], 1 / levels.std[channel]] : [constant + 0.5, 1],
  );
  return {
    taps: Int32Array.from(taps),
    places: Int32Array.from(places),
    levels: Float64Array.from(terms),
  };
}

/** Writes the band to `floats`, or to `bytes` if that is empty, so each store sees one kind of array. */
export function blendColumns(
  { taps, places, levels }: ColumnTable,
  floats: Float32Array,
  bytes: Uint8Array,
): void {
  const length = places.length | 0;
  const normalises = floats.length > 0;
  let tap = 0;
  for (let column = 0; column < length; column = (column + 2) | 0) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    for (const end = places[column]; tap < end; tap = (tap + 1) | 0) {
      const entry = taps[tap];
      const index = entry >>> 16;
      const weight = entry & 0xffff;
      a = (a + Math.imul(samples[index], weight)) | 0;
      b = (b + Math.imul(samples[index + PITCH], weight)) | 0;
      c = (c + Math.imul(samples[index + 2 * PITCH], weight)) | 0;
      d = (d + Math.imul(samples[index + 3 * PITCH], weight)) | 0;
      e = (e + Math.imul(samples[index + 4 * PITCH], weight)) | 0;
      f = (f + Math.imul(samples[index + 5 * PITCH], weight)) | 0;
      g = (g + Math.imul(samples[index + 6 * PITCH], weight)) | 0;
      h = (h + Math.imul(samples[index + 7 * PITCH], weight)) | 0;
    }
    const place = places[column | 1];
    const bias = levels[column];
    const gain = levels[column | 1];
    if (normalises) {
      floats[(offsets[0] + place) | 0] = (a * scales[0] + bias) * gain;
      floats[(offsets[1] + place) | 0] = (b * scales[1] + bias) * gain;
      floats[(offsets[2] + place) | 0] = (c * scales[2] + bias) * gain;
      floats[(offsets[3] + place) | 0] = (d * scales[3] + bias) * gain;
      floats[(offsets[4] + place) | 0] = (e * scales[4] + bias) * gain;
      floats[(offsets[5] + place) | 0] = (f * scales[5] + bias) * gain;
      floats[(offsets[6] + place) | 0] = (g * scales[6] + bias) * gain;
      floats[(offsets[7] + place) | 0] = (h * scales[7] + bias) * gain;
    } else {
      bytes[(offsets[0] + place) | 0] = a * scales[0] + bias;
      bytes[(offsets[1] + place) | 0] = b * scales[1] + bias;
      bytes[(offsets[2] + place) | 0] = c * scales[2] + bias;
      bytes[(offsets[3] + place) | 0] = d * scales[3] + bias;
      bytes[(offsets[4] + place) | 0] = e * scales[4] + bias;
      bytes[(offsets[5] + place) | 0] = f * scales[5] + bias;
      bytes[(offsets[6] + place) | 0] = g * scales[6] + bias;
      bytes[(offsets[7] + place) | 0] = h * scales[7] + bias;
    }
  }
}
