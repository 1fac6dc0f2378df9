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

const { hrtime } = process;

/** The time that all threads agree on. */
export function processMs(): number {
  // V8 optimizes this array away, while performance.now() allocates its number.
  const time = hrtime();
  return time[0] * 1e3 + time[1] * 1e-6;
}
