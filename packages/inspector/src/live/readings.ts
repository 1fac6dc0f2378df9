import type { PlanGraph, PlannedInput } from '@hsdk/compile';
import type { InputStats, OperatorStats, OutputStats, RunStats } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { feederOf } from '../timing/stamps.ts';
import type { ProbeReader } from './probe-reader.ts';

/** A run's counts at one moment, by id. */
export interface Reading {
  readonly atMs: number;
  readonly lost: number;
  readonly operators: readonly OperatorReading[];
  readonly inputs: readonly InputStats[];
  readonly outputs: readonly OutputStats[];
}

/** An operator's counts, with the time that it has spent in `compute()`. */
export interface OperatorReading extends OperatorStats {
  readonly busyNs: number;
  /** How long the present call has lasted; 0 between calls. */
  readonly callNs: number;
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
    operators,
    inputs: graph.inputs.map(({ path }) => stats.inputs[path]),
    outputs: graph.outputs.map(({ path }) => stats.outputs[path]),
  };
}

/** The samples that wait for an input: in its queue, or on their way from another thread. */
export function backlogOf(graph: PlanGraph, reading: Reading, { id, depth }: PlannedInput): number {
  const { queued, accepted } = reading.inputs[id];
  const feeder = feederOf(graph, id);
  const underWay = feeder ? Math.max(0, reading.outputs[feeder.id].emitted - accepted) : 0;
  // Two threads' counts are not of the same instant.
  return Math.min(queued + underWay, depth);
}
