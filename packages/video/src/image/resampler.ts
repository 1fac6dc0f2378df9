import { BAND_ROWS, band, ROW_SAMPLES } from './band.ts';
import { blendColumns, type ColumnTable, columnTable } from './column-blend.ts';
import type { Conversion } from './conversion.ts';
import { BLOCK_BYTES, planRow, type RowBlend } from './row-blend.ts';
import { imageBytes } from './spec.ts';
import { columnTaps, rowTaps, UNIT } from './taps.ts';

const NO_FLOATS = new Float32Array(0);
const NO_BYTES = new Uint8Array(0);

/** Holds a conversion's tables, and runs images through its two passes. */
export class Resampler {
  readonly #conversion: Conversion;
  /** Per output row; undefined for padding. */
  readonly #rows: readonly (RowBlend | undefined)[];
  readonly #columns: ColumnTable;
  /** For a band that is all padding, which needs no taps. */
  readonly #padding: ColumnTable;
  /** The samples in a row of the crop, rounded up to whole blocks. */
  readonly #rowSamples: number;
  /** A longer copy of the source, if the last block of the crop would reach past its end. */
  readonly #copy: Uint8Array | undefined;
  /** Sources come from a pool, so there are few of them and each gets its view once. */
  readonly #views = new WeakMap<Uint8Array, DataView>();

  constructor(conversion: Conversion) {
    const { from, crop, fill } = conversion;
    const depth = from.channels.length;
    const startOf = (y: number): number => (y * from.width + crop.x) * depth;
    const rowBytes = Math.ceil((crop.width * depth) / BLOCK_BYTES) * BLOCK_BYTES;
    const { columns, step } = columnTaps(conversion);
    const filled = columns.map((it) =>
      it.weights.length > 0 ? { ...it, weights: [], constant: fill } : it,
    );
    this.#conversion = conversion;
    this.#rows = rowTaps(conversion).map(({ first, weights }) =>
      weights.length > 0 ? planRow(weights, startOf(first)) : undefined,
    );
    this.#columns = columnTable(conversion, columns, step);
    this.#padding = columnTable(conversion, filled, step);
    this.#rowSamples = rowBytes;
    const reach = startOf(crop.y + crop.height - 1) + rowBytes;
    this.#copy = reach > imageBytes(from) ? new Uint8Array(reach) : undefined;
  }

  /** Converts one image. The arrays must have the conversion's sizes. */
  run(source: Uint8Array, target: Uint8Array | Float32Array): void {
    this.#copy?.set(source);
    const pixels = this.#copy ?? source;
    let view = this.#views.get(pixels);
    if (view === undefined) {
      view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
      this.#views.set(pixels, view);
    }
    const floats = target instanceof Float32Array ? target : NO_FLOATS;
    const bytes = target instanceof Float32Array ? NO_BYTES : target;
    for (let top = 0; top < this.#rows.length; top += BAND_ROWS) {
      const shown = this.#blendRows(view, top);
      blendColumns(shown ? this.#columns : this.#padding, floats, bytes);
    }
  }

  /** Fills the band, and says whether any of its rows is more than padding. */
  #blendRows(view: DataView, top: number): boolean {
    const { from, to, planar, fill } = this.#conversion;
    const { samples, scales, offsets, weights } = band;
    const pitch = from.width * from.channels.length;
    let shown = false;
    for (let i = 0; i < BAND_ROWS; i++) {
      // A last band that is short makes its last row more than once.
      const y = Math.min(top + i, to.height - 1);
      const row = this.#rows[y];
      const first = i * ROW_SAMPLES;
      const end = first + this.#rowSamples;
      if (row) {
        weights.set(row.weights);
        row.blend(view, row.start, pitch, row.weights.length, first >> 1, end >> 1);
      } else samples.fill(fill, first, end);
      scales[i] = 1 / ((row?.steps ?? 1) * UNIT);
      offsets[i] = y * to.width * (planar ? 1 : to.channels.length);
      shown ||= row !== undefined;
    }
    return shown;
  }
}
