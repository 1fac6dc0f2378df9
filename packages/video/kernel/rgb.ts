// AssemblyScript. Planar YUV 4:2:0 in limited range to packed pixels. Samples are 16-bit, 64 to a
// level, which leaves room for the colours that lie outside RGB until they are clipped.

function luma(levels: v128): v128 {
  const scaled = i16x8.shl(i16x8.sub(levels, i16x8.splat(16)), 7);
  return i16x8.add(i16x8.q15mulr_sat_s(scaled, i16x8.splat(19077)), i16x8.splat(32));
}

function chroma(from: usize): v128 {
  return i16x8.shl(i16x8.sub(v128.load8x8_u(from), i16x8.splat(128)), 8);
}

/** One colour of sixteen pixels. Each of the eight chroma terms serves two of them. */
function colour(left: v128, right: v128, terms: v128): v128 {
  const low = i16x8.add_sat_s(left, i16x8.shuffle(terms, terms, 0, 0, 1, 1, 2, 2, 3, 3));
  const high = i16x8.add_sat_s(right, i16x8.shuffle(terms, terms, 4, 4, 5, 5, 6, 6, 7, 7));
  return i8x16.narrow_i16x8_u(i16x8.shr_s(low, 6), i16x8.shr_s(high, 6));
}

/**
 * Converts an image whose sides are even and whose width is 16 or more. `matrix` is a quarter of
 * V's share in red, U's and V's in green and U's in blue, in Q15. For each of the `depth` vectors
 * that sixteen pixels fill, `masks` has the swizzles of red, green and blue, then the alpha bytes.
 */
export function fromYuv420(
  source: usize,
  width: usize,
  height: usize,
  matrix: usize,
  depth: usize,
  masks: usize,
  target: usize,
): void {
  const area = width * height;
  const redV = v128.load16_splat(matrix);
  const greenU = v128.load16_splat(matrix, 2);
  const greenV = v128.load16_splat(matrix, 4);
  const blueU = v128.load16_splat(matrix, 6);
  for (let y: usize = 0; y < height; y++) {
    const chromaRow = source + area + (y >> 1) * (width >> 1);
    for (let next: usize = 0; next < width; next += 16) {
      // The last sixteen pixels of a row overlap those before them, so that nothing overhangs.
      const x = min(next, width - 16);
      const u = chroma(chromaRow + (x >> 1));
      const v = chroma(chromaRow + (x >> 1) + (area >> 2));
      const levels = v128.load(source + y * width + x);
      const left = luma(i16x8.extend_low_i8x16_u(levels));
      const right = luma(i16x8.extend_high_i8x16_u(levels));
      const r = colour(left, right, i16x8.q15mulr_sat_s(v, redV));
      const g = colour(
        left,
        right,
        i16x8.add(i16x8.q15mulr_sat_s(u, greenU), i16x8.q15mulr_sat_s(v, greenV)),
      );
      const b = colour(left, right, i16x8.q15mulr_sat_s(u, blueU));
      let to = target + (y * width + x) * depth;
      for (let mask = masks; mask < masks + depth * 64; mask += 64, to += 16) {
        const warm = v128.or(
          i8x16.swizzle(r, v128.load(mask)),
          i8x16.swizzle(g, v128.load(mask, 16)),
        );
        const rest = v128.or(i8x16.swizzle(b, v128.load(mask, 32)), v128.load(mask, 48));
        v128.store(to, v128.or(warm, rest));
      }
    }
  }
}
