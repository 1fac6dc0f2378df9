// AssemblyScript, compiled to WebAssembly SIMD. It applies the tables of src/image/taps.ts to
// eight output rows at a time. Those rows are transposed, so that a vector holds one column of all
// eight and the horizontal pass is as wide as the vertical one, whatever the order of the channels.
//
// Samples are 16-bit, 128 to a level. Weights are Q15 and negated, because -1 fits and 1 does not.

/** Blends source rows into one. A tap is 8 bytes: the row's address, then its weight. */
export function blendRows(taps: usize, tapCount: usize, bytes: usize, target: usize): void {
  const end = taps + tapCount * 8;
  for (let x: usize = 0; x < bytes; x += 32) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let tap = taps; tap < end; tap += 8) {
      const row = load<usize>(tap) + x;
      const weight = v128.load16_splat(tap, 4);
      const left = v128.load(row);
      const right = v128.load(row, 16);
      const level = i8x16.splat(-128);
      a = i16x8.sub(a, i16x8.q15mulr_sat_s(i16x8.extmul_low_i8x16_u(left, level), weight));
      b = i16x8.sub(b, i16x8.q15mulr_sat_s(i16x8.extmul_high_i8x16_u(left, level), weight));
      c = i16x8.sub(c, i16x8.q15mulr_sat_s(i16x8.extmul_low_i8x16_u(right, level), weight));
      d = i16x8.sub(d, i16x8.q15mulr_sat_s(i16x8.extmul_high_i8x16_u(right, level), weight));
    }
    const at = target + x * 2;
    v128.store(at, a);
    v128.store(at, b, 16);
    v128.store(at, c, 32);
    v128.store(at, d, 48);
  }
}

/** Transposes blocks of 8 by 8 samples. A pitch leads to a block's next line, a step to the next block. */
export function transpose(
  blocks: usize,
  source: usize,
  sourcePitch: usize,
  sourceStep: usize,
  target: usize,
  targetPitch: usize,
  targetStep: usize,
): void {
  for (let block: usize = 0; block < blocks; block++) {
    const from = source + block * sourceStep;
    const to = target + block * targetStep;
    const r0 = v128.load(from);
    const r1 = v128.load(from + sourcePitch);
    const r2 = v128.load(from + sourcePitch * 2);
    const r3 = v128.load(from + sourcePitch * 3);
    const r4 = v128.load(from + sourcePitch * 4);
    const r5 = v128.load(from + sourcePitch * 5);
    const r6 = v128.load(from + sourcePitch * 6);
    const r7 = v128.load(from + sourcePitch * 7);
    // Three rounds of interleaving line i with line i + 4 make a transpose.
    const s0 = zipLow(r0, r4);
    const s1 = zipHigh(r0, r4);
    const s2 = zipLow(r1, r5);
    const s3 = zipHigh(r1, r5);
    const s4 = zipLow(r2, r6);
    const s5 = zipHigh(r2, r6);
    const s6 = zipLow(r3, r7);
    const s7 = zipHigh(r3, r7);
    storeFour(to, targetPitch, s0, s2, s4, s6);
    storeFour(to + targetPitch * 4, targetPitch, s1, s3, s5, s7);
  }
}

function storeFour(to: usize, pitch: usize, a: v128, b: v128, c: v128, d: v128): void {
  const t0 = zipLow(a, c);
  const t1 = zipHigh(a, c);
  const t2 = zipLow(b, d);
  const t3 = zipHigh(b, d);
  v128.store(to, zipLow(t0, t2));
  v128.store(to + pitch, zipHigh(t0, t2));
  v128.store(to + pitch * 2, zipLow(t1, t3));
  v128.store(to + pitch * 3, zipHigh(t1, t3));
}

function zipLow(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function zipHigh(a: v128, b: v128): v128 {
  return i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/**
 * Blends columns, four output columns at a time. Their entry in the table is the four addresses of
 * their first source columns, then four weights for each tap. Taps are `step` bytes apart.
 */
export function blendColumns(
  table: usize,
  count: usize,
  tapCount: usize,
  step: usize,
  target: usize,
): void {
  const span = tapCount * step;
  let entry = table;
  for (let at = target, end = target + count * 16; at < end; at += 64) {
    const p = load<usize>(entry);
    const q = load<usize>(entry, 4);
    const r = load<usize>(entry, 8);
    const s = load<usize>(entry, 12);
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    entry += 16;
    for (let offset: usize = 0; offset < span; offset += step, entry += 8) {
      a = i16x8.sub(a, i16x8.q15mulr_sat_s(v128.load(p + offset), v128.load16_splat(entry)));
      b = i16x8.sub(b, i16x8.q15mulr_sat_s(v128.load(q + offset), v128.load16_splat(entry, 2)));
      c = i16x8.sub(c, i16x8.q15mulr_sat_s(v128.load(r + offset), v128.load16_splat(entry, 4)));
      d = i16x8.sub(d, i16x8.q15mulr_sat_s(v128.load(s + offset), v128.load16_splat(entry, 6)));
    }
    v128.store(at, a);
    v128.store(at, b, 16);
    v128.store(at, c, 32);
    v128.store(at, d, 48);
  }
}

/** Writes samples plus their constants as bytes. */
export function storeBytes(source: usize, constants: usize, count: usize, target: usize): void {
  const half = i16x8.splat(64);
  // The last vector may overhang into what is already written, which is put back.
  const beyond = v128.load(target + count);
  for (let i: usize = 0; i < count; i += 8) {
    const sum = i16x8.add(v128.load(source + i * 2), v128.load(constants + i * 2));
    const levels = i16x8.shr_u(i16x8.add(sum, half), 7);
    v128.store64_lane(target + i, i8x16.narrow_i16x8_u(levels, levels), 0);
  }
  v128.store(target + count, beyond);
}

/** Writes samples plus their constants as floats: `(x - mean) * gain`. */
export function storeFloats(
  source: usize,
  constants: usize,
  count: usize,
  target: usize,
  means: usize,
  gains: usize,
): void {
  const beyond = v128.load(target + count * 4);
  for (let i: usize = 0; i < count * 2; i += 8) {
    const sum = i16x8.add(v128.load64_zero(source + i), v128.load64_zero(constants + i));
    const samples = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(sum));
    const centred = f32x4.sub(samples, v128.load(means + i * 2));
    v128.store(target + i * 2, f32x4.mul(centred, v128.load(gains + i * 2)));
  }
  v128.store(target + count * 4, beyond);
}
