function measureOffset(): number {
  // A thread can be preempted between the two readings, which only ever lowers the difference.
  const differences = Array.from({ length: 50 }, () => {
    const processNs = process.hrtime.bigint();
    const threadMs = performance.now();
    return Number(processNs) / 1e6 - threadMs;
  });
  return Math.max(...differences);
}

/** Added to this thread's `performance.now()`, it gives a time that all threads agree on. */
export const offsetMs: number = measureOffset();

/** The time that all threads agree on. */
export function processMs(): number {
  return performance.now() + offsetMs;
}
