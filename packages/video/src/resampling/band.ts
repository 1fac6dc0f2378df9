// The rows between the two passes. Every converter of a thread shares them, which is safe because
// a conversion never yields. They are constants of the module because V8 then compiles their
// address and length into the loops; any other array is checked afresh in every iteration.
import { MAX_SIDE } from '../image/spec.ts';

/** The output rows that are made at once. */
export const BAND_ROWS = 8;

/** The samples from one row to the next. The excess keeps rows out of each other's cache lines. */
export const ROW_SAMPLES = 4 * MAX_SIDE + 224;

const buffer = new ArrayBuffer(BAND_ROWS * ROW_SAMPLES * 2);

/**
 * The band's arrays. Take each into a constant of the module whose loops use it. The small ones
 * are given a buffer, since without one they lie on the heap and have no fixed address.
 */
export const band = {
  /** Row after row. Only the pages that an image's width reaches become resident. */
  samples: new Uint16Array(buffer),
  /** The same, two to a word. */
  words: new Int32Array(buffer),
  /** The same, four to a word. */
  longs: new BigUint64Array(buffer),
  /** Per row, what turns a weighted sum of its samples into a level. */
  scales: new Float64Array(new ArrayBuffer(BAND_ROWS * 8)),
  /** Per row, where it begins in the output. */
  offsets: new Int32Array(new ArrayBuffer(BAND_ROWS * 4)),
} as const;
