import type { Conversion } from './conversion.ts';
import { Kernel } from './kernel.ts';
import { imageBytes } from './spec.ts';
import { type ColumnTaps, columnTaps, quantize, rowTaps } from './taps.ts';

/** The kernel works on this many output rows at once, one in each lane of a vector. */
const BAND = 8;
const VECTOR_BYTES = 16;
/** A level is this many steps of the kernel's 16-bit samples. */
const STEPS = 128;

const roundUp = (value: number, unit: number): number => Math.ceil(value / unit) * unit;

/** Lays a conversion's tables and scratch rows out in a kernel, and runs images through it. */
export class Resampler {
  readonly #kernel = new Kernel();
  readonly #conversion: Conversion;
  readonly #source: Uint8Array;
  readonly #target: Uint8Array | Float32Array;
  /** Per output row, the address and count of its taps. */
  readonly #rowTaps: readonly { readonly address: number; readonly count: number }[];
  readonly #columnTable: { readonly address: number; readonly taps: number; readonly step: number };
  /** The samples in a row of the crop and in one of the output, rounded up to whole vectors. */
  readonly #wide: number;
  readonly #narrow: number;
  /** A band as rows and as columns. Each buffer serves before and after the horizontal pass. */
  readonly #rows: number;
  readonly #wideColumns: number;
  readonly #narrowColumns: number;
  /** Per sample of an output row. */
  readonly #constants: number;
  readonly #means: number;
  readonly #gains: number;

  constructor(conversion: Conversion) {
    const { from, to, crop, levels, fill } = conversion;
    const kernel = this.#kernel;
    const depth = from.channels.length;
    const pitch = from.width * depth;
    const { columns, step } = columnTaps(conversion);
    const taps = columns.reduce((most, { weights }) => Math.max(most, weights.length), 0);
    this.#conversion = conversion;
    this.#wide = roundUp(crop.width * depth, 32);
    this.#narrow = roundUp(columns.length, BAND);

    const source = kernel.reserve(imageBytes(from));
    const padding = kernel.store(new Int16Array(this.#wide / 2).fill(fill * 0x101));
    const rowAt = (y: number): number => source + y * pitch + crop.x * depth;
    const tapsByRow = rowTaps(conversion).map(({ first, weights }) =>
      weights.length === 0
        ? [padding, ...quantize([1])]
        : quantize(weights).flatMap((weight, i) => [rowAt(first + i), weight]),
    );
    let next = kernel.store(Int32Array.from(tapsByRow.flat()));
    this.#rowTaps = tapsByRow.map(({ length }) => {
      next += length * 4;
      return { address: next - length * 4, count: length / 2 };
    });

    this.#rows = kernel.reserve(Math.max(this.#wide, this.#narrow) * VECTOR_BYTES);
    // Every column has the same number of taps, so the last ones read, with no weight, past the row.
    this.#wideColumns = kernel.reserve((this.#wide + taps * step) * VECTOR_BYTES);
    this.#narrowColumns = kernel.reserve(this.#narrow * VECTOR_BYTES);
    this.#columnTable = { address: this.#storeColumns(columns, taps), taps, step };
    this.#constants = kernel.store(Int16Array.from(columns, (it) => it.constant * STEPS));
    const perColumn = (values: readonly number[] = []): number =>
      kernel.store(Float32Array.from(columns, (it) => values[it.channel]));
    this.#means = perColumn(levels?.mean.map((mean) => mean * STEPS));
    this.#gains = perColumn(levels?.std.map((std) => 1 / (std * STEPS)));

    const Target = levels ? Float32Array : Uint8Array;
    const target = kernel.reserve(imageBytes(to) * Target.BYTES_PER_ELEMENT);
    this.#source = new Uint8Array(kernel.buffer, source, imageBytes(from));
    this.#target = new Target(kernel.buffer, target, imageBytes(to));
  }

  /** Converts one image. The arrays must have the conversion's sizes. */
  run(source: Uint8Array, target: Uint8Array | Float32Array): void {
    this.#source.set(source);
    const { height } = this.#conversion.to;
    for (let y = 0; y < height; y += BAND) this.#runBand(y, Math.min(BAND, height - y));
    target.set(this.#target);
  }

  #runBand(top: number, count: number): void {
    const { code } = this.#kernel;
    const rows = this.#rows;
    const wide = this.#wide;
    const narrow = this.#narrow;
    const { address, taps, step } = this.#columnTable;
    const block = BAND * VECTOR_BYTES;
    for (let i = 0; i < count; i++) {
      const row = this.#rowTaps[top + i];
      code.blendRows(row.address, row.count, wide, rows + i * wide * 2);
    }
    code.transpose(
      wide / BAND,
      rows,
      wide * 2,
      VECTOR_BYTES,
      this.#wideColumns,
      VECTOR_BYTES,
      block,
    );
    code.blendColumns(address, narrow, taps, step * VECTOR_BYTES, this.#narrowColumns);
    code.transpose(
      narrow / BAND,
      this.#narrowColumns,
      VECTOR_BYTES,
      block,
      rows,
      narrow * 2,
      VECTOR_BYTES,
    );
    for (let i = 0; i < count; i++) this.#storeRow(rows + i * narrow * 2, top + i);
  }

  #storeRow(row: number, y: number): void {
    const { code } = this.#kernel;
    const { to, planar, levels } = this.#conversion;
    const planes = planar ? to.channels.length : 1;
    const count = (to.width * to.channels.length) / planes;
    for (let plane = 0; plane < planes; plane++) {
      const first = plane * count;
      const samples = row + first * 2;
      const constants = this.#constants + first * 2;
      const index = (plane * to.height + y) * count;
      const target = this.#target.byteOffset + index * this.#target.BYTES_PER_ELEMENT;
      if (levels === undefined) code.storeBytes(samples, constants, count, target);
      else {
        const at = first * 4;
        code.storeFloats(samples, constants, count, target, this.#means + at, this.#gains + at);
      }
    }
  }

  /** Packs the table that `blendColumns` reads. */
  #storeColumns(columns: readonly ColumnTaps[], taps: number): number {
    const { crop, from } = this.#conversion;
    const entryLength = 8 + taps * 4;
    const weights = new Int16Array((this.#narrow / 4) * entryLength);
    const addresses = new Int32Array(weights.buffer);
    for (const [index, column] of columns.entries()) {
      const entry = (index >> 2) * entryLength;
      const lane = index & 3;
      const first = Math.max(0, column.first - crop.x * from.channels.length);
      addresses[entry / 2 + lane] = this.#wideColumns + first * VECTOR_BYTES;
      for (const [tap, weight] of quantize(column.weights).entries()) {
        weights[entry + 8 + tap * 4 + lane] = weight;
      }
    }
    return this.#kernel.store(weights);
  }
}
