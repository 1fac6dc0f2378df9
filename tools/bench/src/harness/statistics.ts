/** The value at a fraction of the way through the sorted values, interpolated. */
export function percentile(values: ArrayLike<number>, fraction: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

/** The middle value. */
export function median(values: ArrayLike<number>): number {
  return percentile(values, 0.5);
}
