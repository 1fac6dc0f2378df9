// The vertical pass. It weighs whole source rows a word at a time, whatever their channels are,
// into 16-bit samples that lie two to a word: a source word's bytes 0 and 2, then its 1 and 3.
import { band } from './band.ts';
import { quantize, UNIT } from './taps.ts';

const { words, weights } = band;

/** The source bytes that one turn of a loop takes. A row is read in whole blocks. */
export const BLOCK_BYTES = 16;
/** The greatest sum of weights with which a 16-bit sample holds a level of 255. */
const PACKED_TOTAL = 257;
/** What a level is worth in the samples of `blendWide`. */
const WIDE_STEPS = 256;

/** How one output row is made from source rows. */
export interface RowBlend {
  /** Where the first source row begins, in bytes. */
  readonly start: number;
  readonly weights: Int32Array;
  readonly blend: typeof blendPacked;
  /** What a level is worth in the row's samples. */
  readonly steps: number;
}

/** Where a source row's byte lies among the samples: the middle two of every four change places. */
export function sampleIndex(byte: number): number {
  return (byte & ~3) | ((byte & 1) << 1) | ((byte & 2) >> 1);
}

/**
 * Chooses a row's loop. Between the usual sizes the weights are exactly fractions of a small total,
 * and two samples share each multiplication. Rounding others to such a total would cost a level.
 */
export function planRow(shares: readonly number[], start: number): RowBlend {
  for (let total = 1; total <= PACKED_TOTAL; total++) {
    if (shares.every((it) => Math.abs(it * total - Math.round(it * total)) < 1e-7)) {
      const whole = Int32Array.from(quantize(shares, total));
      return { start, weights: whole, blend: blendPacked, steps: total };
    }
  }
  const rounded = Int32Array.from(quantize(shares, UNIT));
  return { start, weights: rounded, blend: blendWide, steps: WIDE_STEPS };
}

// Each loop fills the band's words from `first` to `end`, by the first `count` of its weights.
// They are unrolled by hand, since V8 does not do it. `| 0` spares each sum an overflow check.

function blendPacked(
  source: DataView,
  start: number,
  pitch: number,
  count: number,
  first: number,
  end: number,
): void {
  const taps = count | 0;
  const last = end | 0;
  let column = start | 0;
  const stride = pitch | 0;
  for (let word = first | 0; word < last; word = (word + 8) | 0) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    let at = column;
    column = (column + 16) | 0;
    for (let tap = 0; tap < taps; tap = (tap + 1) | 0, at = (at + stride) | 0) {
      const weight = weights[tap];
      const p = source.getInt32(at, true);
      const q = source.getInt32((at + 4) | 0, true);
      const r = source.getInt32((at + 8) | 0, true);
      const s = source.getInt32((at + 12) | 0, true);
      a = (a + Math.imul(p & 0xff00ff, weight)) | 0;
      b = (b + Math.imul(p >>> 8, weight)) | 0;
      c = (c + Math.imul(q & 0xff00ff, weight)) | 0;
      d = (d + Math.imul(q >>> 8, weight)) | 0;
      e = (e + Math.imul(r & 0xff00ff, weight)) | 0;
      f = (f + Math.imul(r >>> 8, weight)) | 0;
      g = (g + Math.imul(s & 0xff00ff, weight)) | 0;
      h = (h + Math.imul(s >>> 8, weight)) | 0;
    }
    // Bytes 1 and 3 were summed with byte 2 still between them, and its sum is known.
    words[word] = a;
    words[word | 1] = b - ((a >>> 16) << 8);
    words[word | 2] = c;
    words[word | 3] = d - ((c >>> 16) << 8);
    words[word | 4] = e;
    words[word | 5] = f - ((e >>> 16) << 8);
    words[word | 6] = g;
    words[word | 7] = h - ((g >>> 16) << 8);
  }
}

function blendWide(
  source: DataView,
  start: number,
  pitch: number,
  count: number,
  first: number,
  end: number,
): void {
  const taps = count | 0;
  const last = end | 0;
  let column = start | 0;
  const stride = pitch | 0;
  for (let word = first | 0; word < last; word = (word + 4) | 0) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    let at = column;
    column = (column + 8) | 0;
    for (let tap = 0; tap < taps; tap = (tap + 1) | 0, at = (at + stride) | 0) {
      const weight = weights[tap];
      const p = source.getInt32(at, true);
      const q = source.getInt32((at + 4) | 0, true);
      a = (a + Math.imul(p & 255, weight)) | 0;
      b = (b + Math.imul((p >> 8) & 255, weight)) | 0;
      c = (c + Math.imul((p >> 16) & 255, weight)) | 0;
      d = (d + Math.imul(p >>> 24, weight)) | 0;
      e = (e + Math.imul(q & 255, weight)) | 0;
      f = (f + Math.imul((q >> 8) & 255, weight)) | 0;
      g = (g + Math.imul((q >> 16) & 255, weight)) | 0;
      h = (h + Math.imul(q >>> 24, weight)) | 0;
    }
    // From 32768 steps a level to 256.
    words[word] = (a >> 7) | ((c >> 7) << 16);
    words[word | 1] = (b >> 7) | ((d >> 7) << 16);
    words[word | 2] = (e >> 7) | ((g >> 7) << 16);
    words[word | 3] = (f >> 7) | ((h >> 7) << 16);
  }
}
