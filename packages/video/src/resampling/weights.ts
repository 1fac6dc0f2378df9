import type { Conversion } from '../image/conversion.ts';
import { type ColumnTaps, columnTaps, rowTaps, type Taps } from './taps.ts';

/** A conversion as sums: each output sample weighs the source by its row's and its column's taps. */
export interface ImageWeights {
  /** The height, width and channels of the input. */
  readonly from: readonly number[];
  /** One for each output row. A row with no weights reads `fill` in place of the source. */
  readonly rows: readonly Taps[];
  /** One for each sample of an output row, plane after plane. */
  readonly columns: readonly ColumnTaps[];
  /** The source samples from one tap of a column to the next. */
  readonly step: number;
  /** The level of the padding round a letterboxed picture. */
  readonly fill: number;
  /** 1 if the output's channels are interleaved, else their number. */
  readonly planes: number;
  /** Per output channel. Absent when the output is bytes. */
  readonly levels?: { readonly mean: readonly number[]; readonly std: readonly number[] };
}

/** Works a conversion's weights out. */
export function weightsOf(conversion: Conversion): ImageWeights {
  const { from, to, fill, planar, levels } = conversion;
  return {
    from: [from.height, from.width, from.channels.length],
    rows: rowTaps(conversion),
    ...columnTaps(conversion),
    fill,
    planes: planar ? to.channels.length : 1,
    levels,
  };
}
