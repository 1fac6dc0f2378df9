/** One look at a running soak. */
export interface Reading {
  readonly memoryMiB: number;
  readonly latencyUs: number;
}

const allowed = { memoryMiB: 0.05, latencyUs: 0.1 };

/** The middle value, or the upper of the two in the middle. */
export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** Compares the last quarter of a run with the second; the first is its warm-up. */
export function drifts(readings: readonly Reading[]): { text: string; met: boolean }[] {
  const quarter = readings.length >> 2;
  return (['memoryMiB', 'latencyUs'] as const).map((name) => {
    const values = readings.map((reading) => reading[name]);
    const early = median(values.slice(quarter, 2 * quarter));
    const late = median(values.slice(-quarter));
    const met = late <= early * (1 + allowed[name]);
    const result = `${met ? 'within' : 'NOT within'} ${allowed[name] * 100}%`;
    return { text: `${name}: ${early?.toFixed(1)}, then ${late?.toFixed(1)}; ${result}`, met };
  });
}
