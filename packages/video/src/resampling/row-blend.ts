// The vertical pass. It weighs whole source rows a block at a time, whatever their channels are,
// into 16-bit samples: a block's four even bytes, then its four odd ones.
import { BLOCK_BYTES, type Blocks } from './aligned-source.ts';
import { band } from './band.ts';
import { quantize, UNIT } from './taps.ts';

const { longs, words } = band;

/** The greatest sum of weights with which a 16-bit sample holds a level of 255. */
const PACKED_TOTAL = 257;
/** The source rows that `addPacked` takes at once. */
const PACKED_TAPS = 5;
const EVEN_BYTES = 0x00ff_00ff_00ff_00ffn;
/** What a level is worth in the samples of `blendSingly`. */
const SINGLE_STEPS = 256;

/** How one output row is made from source rows. */
export interface RowBlend {
  /** Fills the band's samples from `first` to `end`. */
  readonly blend: (source: Blocks, first: number, end: number) => void;
  /** What a level is worth in the row's samples. */
  readonly steps: number;
}

/** Where a source row's byte lies among the samples. */
export function sampleIndex(byte: number): number {
  return (byte & ~7) | ((byte & 1) << 2) | ((byte & 6) >> 1);
}

/**
 * Chooses the loop for rows that begin at the byte `start`, `pitch` apart. Between the usual sizes
 * the weights are exactly fractions of a small total, and four samples share each multiplication.
 * Rounding others to such a total would cost a level.
 */
export function planRow(shares: readonly number[], start: number, pitch: number): RowBlend {
  for (let total = 1; total <= PACKED_TOTAL; total++) {
    if (shares.every((it) => Math.abs(it * total - Math.round(it * total)) < 1e-7)) {
      const passes = passesOf(quantize(shares, total), start / BLOCK_BYTES, pitch / BLOCK_BYTES);
      const blend: RowBlend['blend'] = (source, first, end) => {
        for (let i = 0; i < passes.length; i++) {
          addPacked(source.longs, passes[i], first >> 2, end >> 2);
        }
      };
      return { blend, steps: total };
    }
  }
  const weights = Int32Array.from(quantize(shares, UNIT));
  return {
    blend: ({ view }, first, end) => blendSingly(view, weights, start, pitch, first >> 1, end >> 1),
    steps: SINGLE_STEPS,
  };
}

/** Five source rows: the block that each begins at, and its weight. A sixth weighs what is in the band. */
interface Pass {
  readonly starts: Int32Array;
  readonly weights: BigUint64Array;
}

function passesOf(weights: readonly number[], start: number, pitch: number): Pass[] {
  return Array.from({ length: Math.ceil(weights.length / PACKED_TAPS) }, (_, pass) => {
    const taps = Array.from({ length: PACKED_TAPS }, (_, i) => pass * PACKED_TAPS + i);
    const all = [...taps.map((tap) => weights[tap] ?? 0), Math.sign(pass)];
    return {
      starts: Int32Array.from(taps, (tap) => start + Math.min(tap, weights.length - 1) * pitch),
      weights: BigUint64Array.from(all, BigInt),
    };
  });
}

/**
 * V8 keeps bigints in registers only if each is read from a typed array or passed through
 * `asUintN(64)`; else this takes ten times as long. A sum that is carried round a loop is allocated
 * too, so the taps are written out.
 */
function addPacked(source: BigUint64Array, pass: Pass, first: number, end: number): void {
  const { starts, weights } = pass;
  // `| 0` spares each sum an overflow check.
  const at0 = (starts[0] - (first >> 1)) | 0;
  const at1 = (starts[1] - (first >> 1)) | 0;
  const at2 = (starts[2] - (first >> 1)) | 0;
  const at3 = (starts[3] - (first >> 1)) | 0;
  const at4 = (starts[4] - (first >> 1)) | 0;
  const w0 = weights[0];
  const w1 = weights[1];
  const w2 = weights[2];
  const w3 = weights[3];
  const w4 = weights[4];
  const kept = weights[5];
  for (let block = first >> 1; block < end >> 1; block = (block + 1) | 0) {
    const a = source[(at0 + block) | 0];
    const b = source[(at1 + block) | 0];
    const c = source[(at2 + block) | 0];
    const d = source[(at3 + block) | 0];
    const e = source[(at4 + block) | 0];
    const even = BigInt.asUintN(
      64,
      (a & EVEN_BYTES) * w0 +
        (b & EVEN_BYTES) * w1 +
        (c & EVEN_BYTES) * w2 +
        (d & EVEN_BYTES) * w3 +
        (e & EVEN_BYTES) * w4,
    );
    // The odd bytes are summed with the even ones still between them, whose sums are known.
    const odd = BigInt.asUintN(
      64,
      (a >> 8n) * w0 + (b >> 8n) * w1 + (c >> 8n) * w2 + (d >> 8n) * w3 + (e >> 8n) * w4,
    );
    const to = block << 1;
    longs[to] = BigInt.asUintN(64, longs[to] * kept + even);
    longs[to | 1] = BigInt.asUintN(64, longs[to | 1] * kept + odd - ((even >> 16n) << 8n));
  }
}

/** Sums each byte by itself. It is unrolled by hand, since V8 does not do it. */
function blendSingly(
  source: DataView,
  weights: Int32Array,
  start: number,
  pitch: number,
  first: number,
  end: number,
): void {
  const taps = weights.length | 0;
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
    words[word | 1] = (e >> 7) | ((g >> 7) << 16);
    words[word | 2] = (b >> 7) | ((d >> 7) << 16);
    words[word | 3] = (f >> 7) | ((h >> 7) << 16);
  }
}
