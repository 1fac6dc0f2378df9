import type { PlanGraph } from '@hsdk/compile';
import { combine, HISTOGRAM_LENGTH } from './histogram.ts';
import type { PartIds } from './part-ids.ts';
import { sharedRows } from './shared.ts';

/** A run's histograms: `compute` by operator, the others by input. */
export type HistogramSet = Readonly<
  Record<'compute' | 'wait' | 'latency', readonly Float64Array[]>
>;

/** Takes the memory of all histograms. */
export function allocateHistograms({ operators, inputs }: PlanGraph): HistogramSet {
  const oneEach = (parts: readonly unknown[]): Float64Array[] =>
    sharedRows(parts.map(() => HISTOGRAM_LENGTH));
  return { compute: oneEach(operators), wait: oneEach(inputs), latency: oneEach(inputs) };
}

/** The counts as they stand, to be subtracted later. */
export function copyHistograms({ compute, wait, latency }: HistogramSet): HistogramSet {
  const copy = (row: Float64Array): Float64Array => row.slice();
  return { compute: compute.map(copy), wait: wait.map(copy), latency: latency.map(copy) };
}

/** The histograms by the ids that are shown. A stage's compute time and latency are its replicas'. */
export function foldHistograms(
  { compute, wait, latency }: HistogramSet,
  ids: PartIds,
): HistogramSet {
  const { expanded } = ids;
  const latencies = ids.operators.flatMap(({ takes, computes }) => {
    const { part, inputs } = expanded.operators[takes];
    if (part === undefined) return inputs.map((id) => latency[id]);
    const all = combine(computes.map((id) => latency[expanded.operators[id].inputs[0]]));
    return inputs.map(() => all);
  });
  return {
    compute: ids.operators.map(({ computes }) => combine(computes.map((id) => compute[id]))),
    wait: ids.inputs.map((id) => wait[id]),
    latency: latencies,
  };
}
