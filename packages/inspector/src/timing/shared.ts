/** Zeroed numbers that stay shared when they go to a worker in an observer's options. */
function sharedNumbers(length: number): Float64Array {
  return new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT));
}

/** Shared rows of these lengths, in one allocation. */
export function sharedRows(lengths: readonly number[]): Float64Array[] {
  const all = sharedNumbers(lengths.reduce((a, b) => a + b, 0));
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return all.subarray(end - length, end);
  });
}
