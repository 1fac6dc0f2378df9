import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import type { InputStats, OperatorStats, OutputStats, RunStats } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { outputInto } from '../timing/stamps.ts';
import type { Busy, ProbeReader } from './probe-reader.ts';

/** A run's counts at one moment, by id. */
export interface Reading {
  readonly atMs: number;
  readonly lost: number;
  readonly notNeeded: number;
  readonly operators: readonly OperatorReading[];
  readonly inputs: readonly InputStats[];
  readonly outputs: readonly OutputStats[];
}

/** An operator's counts, with the time that it has spent in `compute()`. */
export interface OperatorReading extends OperatorStats, Busy {
  readonly inbox: InputStats | undefined;
  /** The inputs that `waitsFor` names. */
  readonly awaited: readonly PlannedInput[];
}

/** Reads the counts; undefined if the run failed before its operators were built. */
export function takeReading(
  graph: PlanGraph,
  stats: RunStats,
  probes: ProbeReader,
): Reading | undefined {
  if (!graph.operators.every(({ path }) => Object.hasOwn(stats.operators, path))) return undefined;
  const atMs = processMs();
  const inputsByPath = new Map(graph.inputs.map((input) => [input.path, input]));
  const operators = graph.operators.map(({ id, path, trigger }): OperatorReading => {
    const inbox = 'inbox' in trigger ? stats.inputs[`${path}.${trigger.inbox}`] : undefined;
    const counts = stats.operators[path];
    const awaited = counts.waitsFor.flatMap((input) => inputsByPath.get(input) ?? []);
    return { ...counts, ...probes.busy(id, atMs), inbox, awaited };
  });
  return {
    atMs,
    lost: stats.lost,
    notNeeded: stats.notNeeded,
    operators,
    inputs: graph.inputs.map(({ path }) => stats.inputs[path]),
    outputs: graph.outputs.map(({ path }) => stats.outputs[path]),
  };
}

/** A call that has lasted this long is stuck, unless such calls are usual. */
export const LONG_CALL_NS = 1e9;

/**
 * The samples that wait for an input. A worker's counts are older than its producer's, so the
 * difference between them is a backlog only if the producer is held or the worker is stuck.
 */
export function backlogOf(graph: PlanGraph, reading: Reading, input: PlannedInput): number {
  const { queued, accepted } = reading.inputs[input.id];
  const source = outputInto(graph, input.id);
  if (source === undefined) return queued;
  const isHolding = reading.operators[source.operator].awaited.includes(input);
  if (!isHolding && reading.operators[input.operator].callNs < LONG_CALL_NS) return queued;
  const underWay = Math.max(0, reading.outputs[source.id].emitted - accepted);
  return Math.max(queued, Math.min(queued + underWay, input.depth));
}
