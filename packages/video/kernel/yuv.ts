// AssemblyScript. Packed pixels to planar YUV 4:2:0, by BT.709 in limited range. Samples are
// 16-bit, 128 to a level, and coefficients are Q15.

/** One channel of eight pixels. Its two masks pick four from each half into the high bytes. */
function channel(left: v128, right: v128, masks: usize): v128 {
  const first = i8x16.swizzle(left, v128.load(masks));
  return i16x8.shr_u(v128.or(first, i8x16.swizzle(right, v128.load(masks, 16))), 1);
}

function mix(r: v128, g: v128, b: v128, kr: i16, kg: i16, kb: i16, offset: i16): v128 {
  const red = i16x8.q15mulr_sat_s(r, i16x8.splat(kr));
  const green = i16x8.q15mulr_sat_s(g, i16x8.splat(kg));
  const blue = i16x8.q15mulr_sat_s(b, i16x8.splat(kb));
  return i16x8.add(i16x8.add(red, green), i16x8.add(blue, i16x8.splat(offset * 128 + 64)));
}

function storeLuma(to: usize, r: v128, g: v128, b: v128): void {
  const levels = i16x8.shr_u(mix(r, g, b, 5983, 20127, 2032, 16), 7);
  v128.store64_lane(to, i8x16.narrow_i16x8_u(levels, levels), 0);
}

/** Averages neighbouring samples, and stores the four results. */
function storeChroma(to: usize, samples: v128): void {
  const sums = i32x4.extadd_pairwise_i16x8_u(samples);
  v128.store32_lane(
    to,
    i8x16.shuffle(sums, sums, 1, 5, 9, 13, 1, 5, 9, 13, 1, 5, 9, 13, 1, 5, 9, 13),
    0,
  );
}

/** Converts an image whose sides are even and whose width is 8 or more. `masks` are red's, green's and blue's. */
export function toYuv420(
  source: usize,
  width: usize,
  height: usize,
  depth: usize,
  masks: usize,
  target: usize,
): void {
  const area = width * height;
  for (let y: usize = 0; y < height; y += 2) {
    for (let next: usize = 0; next < width; next += 8) {
      // The last eight pixels of a row overlap those before them, so that nothing overhangs.
      const x = min(next, width - 8);
      const upper = source + (y * width + x) * depth;
      const lower = upper + width * depth;
      const p = v128.load(upper);
      const q = v128.load(upper + 4 * depth);
      const r0 = channel(p, q, masks);
      const g0 = channel(p, q, masks + 32);
      const b0 = channel(p, q, masks + 64);
      const s = v128.load(lower);
      const t = v128.load(lower + 4 * depth);
      const r1 = channel(s, t, masks);
      const g1 = channel(s, t, masks + 32);
      const b1 = channel(s, t, masks + 64);
      storeLuma(target + y * width + x, r0, g0, b0);
      storeLuma(target + (y + 1) * width + x, r1, g1, b1);
      const r = i16x8.avgr_u(r0, r1);
      const g = i16x8.avgr_u(g0, g1);
      const b = i16x8.avgr_u(b0, b1);
      const chroma = target + area + ((y * width) >> 2) + (x >> 1);
      storeChroma(chroma, mix(r, g, b, -3298, -11094, 14392, 128));
      storeChroma(chroma + (area >> 2), mix(r, g, b, 14392, -13072, -1320, 128));
    }
  }
}
