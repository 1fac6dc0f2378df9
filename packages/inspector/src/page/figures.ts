import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import { formatRate, formatRoughDuration } from '@hsdk/diagnostics';
import type { Frame } from '../live/protocol.ts';
import type { Percentiles } from '../timing/histogram.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** A count to three digits. */
export const brief = compact.format;

/** A rate to three digits, as `1.2 kHz`; a dash if it is not known. */
export function hertz(rate: number | undefined): string {
  return rate === undefined ? '–' : formatRate(rate);
}

/** A duration, or nothing if none was measured. */
export function duration(ns: number | undefined): string {
  return ns === undefined ? '' : formatRoughDuration(ns);
}

/** Of some inputs, the spread with the highest 99th percentile. */
export function worst(
  frame: Frame,
  inputs: readonly number[],
  kind: 'wait' | 'latency',
): Percentiles | undefined {
  return inputs
    .flatMap((id) => frame.inputs[id]?.[kind] ?? [])
    .sort((a, b) => b.p99Ns - a.p99Ns)[0];
}

/** Whether an input keeps samples to pick from. It is meant to stay full, so that is no backlog. */
export function isHistory({ selector, role }: PlannedInput): boolean {
  return role === 'side' && selector?.kind !== 'drainAll';
}

/** How full an input's queue is, from 0 to 1. */
export function fill(graph: PlanGraph, frame: Frame, input: number): number {
  return (frame.inputs[input]?.queued ?? 0) / graph.inputs[input].depth;
}
