import { type Conversion, maxLevel } from './conversion.ts';
import { type ImageWeights, weightsOf } from './weights.ts';

/** The samples of an image. */
export type Samples = Uint8Array | Uint16Array;

/** Runs a conversion from or to 16 bits. It sums in floats, where `Resampler` packs bytes. */
export class WideResampler {
  readonly #conversion: Conversion;
  readonly #weights: ImageWeights;
  /** The source rows of one output row, blended. */
  readonly #row: Float64Array;

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
    this.#weights = weightsOf(conversion);
    this.#row = new Float64Array(conversion.from.width * conversion.from.channels.length);
  }

  /** Converts one image. The arrays must have the conversion's sizes. */
  run(source: Samples, target: Samples | Float32Array): void {
    const { to, planar, levels, range, fill } = this.#conversion;
    const { rows, columns, step } = this.#weights;
    const row = this.#row;
    const white = maxLevel(to);
    const gain = white / (range[1] - range[0]);
    for (let y = 0; y < rows.length; y++) {
      this.#blendRows(source, y);
      for (let i = 0; i < columns.length; i++) {
        const { first, weights, channel, constant } = columns[i];
        let level = constant;
        if (weights.length > 0) {
          let sum = 0;
          for (let tap = 0; tap < weights.length; tap++)
            sum += row[first + tap * step] * weights[tap];
          const isPadding = rows[y].weights.length === 0;
          level = isPadding ? fill : Math.min(white, Math.max(0, (sum - range[0]) * gain));
        }
        const at = planar
          ? (channel * to.height + y) * to.width + (i % to.width)
          : y * columns.length + i;
        target[at] = levels
          ? (level - levels.mean[channel]) / levels.std[channel]
          : Math.round(level);
      }
    }
  }

  #blendRows(source: Samples, y: number): void {
    const { first, weights } = this.#weights.rows[y];
    const row = this.#row.fill(0);
    for (let tap = 0; tap < weights.length; tap++) {
      const start = (first + tap) * row.length;
      const weight = weights[tap];
      for (let i = 0; i < row.length; i++) row[i] += source[start + i] * weight;
    }
  }
}
