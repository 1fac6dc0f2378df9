import type { PlanGraph } from '@hsdk/compile';
import { HISTOGRAM_LENGTH } from './histogram.ts';
import { sharedRows } from './shared.ts';

/** A run's histograms: `compute` by operator, the others by input. */
export type Tallies = Readonly<Record<'compute' | 'wait' | 'latency', readonly Float64Array[]>>;

/** Takes the memory of all histograms. */
export function allocateTallies({ operators, inputs }: PlanGraph): Tallies {
  const oneEach = (parts: readonly unknown[]): Float64Array[] =>
    sharedRows(parts.map(() => HISTOGRAM_LENGTH));
  return { compute: oneEach(operators), wait: oneEach(inputs), latency: oneEach(inputs) };
}

/** The counts as they stand, to be subtracted later. */
export function copyTallies({ compute, wait, latency }: Tallies): Tallies {
  const copy = (row: Float64Array): Float64Array => row.slice();
  return { compute: compute.map(copy), wait: wait.map(copy), latency: latency.map(copy) };
}
