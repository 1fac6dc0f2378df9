/** Writes the numbers of one axis or series, so that two which are `step` apart differ. */
export function writerFor(values: readonly number[], step: number): (value: number) => string {
  const largest = Math.max(...values.map(Math.abs));
  const magnitude = (value: number): number => Math.floor(Math.log10(value));
  // A constant has all the digits of its type, less those that are noise.
  const all = values.every((it) => Math.fround(it) === it) ? 7 : 12;
  const needed = step > 0 && largest > 0 ? magnitude(largest) - magnitude(step) + 2 : all;
  const digits = Math.max(1, Math.min(needed, 16));
  const isExtreme = largest < 1e-3 || (largest >= 1e7 && digits < 6);
  return (value) => {
    const rounded = Number(value.toPrecision(digits));
    return isExtreme && rounded !== 0 ? rounded.toExponential() : String(rounded);
  };
}
