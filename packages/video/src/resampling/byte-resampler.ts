import type { Conversion } from '../image/conversion.ts';
import { AlignedSource, BLOCK_BYTES, type Blocks } from './aligned-source.ts';
import { BAND_ROWS, band, ROW_SAMPLES } from './band.ts';
import { blendColumns, type ColumnTable, columnTable } from './column-blend.ts';
import { planRow, type RowBlend } from './row-blend.ts';
import { columnTaps, rowTaps, UNIT } from './taps.ts';

const NO_FLOATS = new Float32Array(0);
const NO_BYTES = new Uint8Array(0);

/** Runs a fixed conversion of 8-bit images in integers, several times as fast as `FloatResampler`. */
export class ByteResampler {
  readonly #conversion: Conversion;
  /** Per output row; undefined for padding. */
  readonly #rows: readonly (RowBlend | undefined)[];
  readonly #columns: ColumnTable;
  /** For a band that is all padding, which needs no taps. */
  readonly #padding: ColumnTable;
  /** The samples in a row of the crop, rounded up to whole blocks. */
  readonly #rowSamples: number;
  readonly #source: AlignedSource;

  constructor(conversion: Conversion) {
    const { from, crop, fill } = conversion;
    const depth = from.channels.length;
    const source = new AlignedSource(from);
    const left = Math.floor((crop.x * depth) / BLOCK_BYTES) * BLOCK_BYTES;
    const right = Math.ceil(((crop.x + crop.width) * depth) / BLOCK_BYTES) * BLOCK_BYTES;
    const { columns, step } = columnTaps(conversion);
    const filled = columns.map((it) =>
      it.weights.length > 0 ? { ...it, weights: [], constant: fill } : it,
    );
    this.#conversion = conversion;
    this.#rows = rowTaps(conversion).map(({ first, weights }) =>
      weights.length > 0 ? planRow(weights, first * source.pitch + left, source.pitch) : undefined,
    );
    this.#columns = columnTable(conversion, columns, step, left);
    this.#padding = columnTable(conversion, filled, step, left);
    this.#rowSamples = right - left;
    this.#source = source;
  }

  /** Converts one image. The arrays must have the conversion's sizes. */
  run(source: Uint8Array, target: Uint8Array | Float32Array): void {
    const blocks = this.#source.blocksOf(source);
    const floats = target instanceof Float32Array ? target : NO_FLOATS;
    const bytes = target instanceof Float32Array ? NO_BYTES : target;
    for (let top = 0; top < this.#rows.length; top += BAND_ROWS) {
      const shown = this.#blendRows(blocks, top);
      blendColumns(shown ? this.#columns : this.#padding, floats, bytes);
    }
  }

  /** Fills the band, and says whether any of its rows is more than padding. */
  #blendRows(blocks: Blocks, top: number): boolean {
    const { to, planar, fill } = this.#conversion;
    const { samples, scales, offsets } = band;
    let shown = false;
    for (let i = 0; i < BAND_ROWS; i++) {
      // A last band that is short makes its last row more than once.
      const y = Math.min(top + i, to.height - 1);
      const row = this.#rows[y];
      const first = i * ROW_SAMPLES;
      const end = first + this.#rowSamples;
      if (row) row.blend(blocks, first, end);
      else samples.fill(fill, first, end);
      scales[i] = 1 / ((row?.steps ?? 1) * UNIT);
      offsets[i] = y * to.width * (planar ? 1 : to.channels.length);
      shown ||= row !== undefined;
    }
    return shown;
  }
}
