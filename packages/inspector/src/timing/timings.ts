import { type ExecutionPlan, expandedPlan, type PlanGraph } from '@hsdk/compile';
import type { ObserverSpec } from '@hsdk/runtime';
import { type Buckets, cumulate, type Percentiles, summarize } from './histogram.ts';
import { allocateHistograms, foldHistograms, type HistogramSet } from './histogram-set.ts';
import type { MeterOptions } from './meter.ts';
import { partIdsOf } from './part-ids.ts';
import { allocateStamps } from './stamps.ts';

/** How long an input's samples took. A field is undefined until a sample has been timed. */
export interface InputTimings {
  /** From a sample's emit to the start of the first `compute()` that took it, in wall time. */
  readonly wait: Percentiles | undefined;
  /** On a sink: from a sample's capture time to the end of that `compute()`, on the sink's clock. */
  readonly latency: Percentiles | undefined;
}

/** A run's durations, as plain data, keyed like `session.stats()`. */
export interface Timings {
  /** How long `compute()` took, by the operator's path. */
  readonly operators: Readonly<Record<string, { readonly compute: Percentiles | undefined }>>;
  /** The timings of each input, by its path. */
  readonly inputs: Readonly<Record<string, InputTimings>>;
}

/** Distributions: `compute` by operator id, and the others by input id. */
export type Histograms = Readonly<Record<keyof HistogramSet, readonly Buckets[]>>;

/** Times one run. */
export interface Timer {
  /** Goes into the run's `observers`. */
  readonly observer: ObserverSpec;
  /** The durations so far, of every thread. It may be called during the run and after it. */
  timings(): Timings;
  /** The same durations, counted up to each of some rising bounds. */
  histograms(boundsNs: readonly number[]): Histograms;
}

/** Takes the memory that timing a plan needs. */
export function allocateMeter(plan: ExecutionPlan): MeterOptions {
  const graph = expandedPlan(plan.requireNoErrors()).graph();
  return { digest: plan.digest(), stamps: allocateStamps(graph), rows: allocateHistograms(graph) };
}

function readTimings(graph: PlanGraph, { compute, wait, latency }: HistogramSet): Timings {
  const operators = graph.operators.map(({ id, path }) => [
    path,
    { compute: summarize(compute[id]) },
  ]);
  const inputs = graph.inputs.map(({ id, path }) => [
    path,
    { wait: summarize(wait[id]), latency: summarize(latency[id]) },
  ]);
  return { operators: Object.fromEntries(operators), inputs: Object.fromEntries(inputs) };
}

/** The ways to read a run's histograms. */
export function readersOf(graph: PlanGraph, rows: () => HistogramSet): Omit<Timer, 'observer'> {
  return {
    timings: () => readTimings(graph, rows()),
    histograms(boundsNs): Histograms {
      const { compute, wait, latency } = rows();
      const read = (histogram: Float64Array): Buckets => cumulate(histogram, boundsNs);
      return { compute: compute.map(read), wait: wait.map(read), latency: latency.map(read) };
    },
  };
}

/** Measures compute time, queue wait and capture-to-sink latency in a run of `plan`. */
export function measureTimings(plan: ExecutionPlan): Timer {
  const options = allocateMeter(plan);
  return {
    observer: { url: new URL('./meter.js', import.meta.url), options },
    ...readersOf(plan.graph(), () => foldHistograms(options.rows, partIdsOf(plan))),
  };
}
