import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type DiagnosticDetail,
  describeThrown,
  type Token,
} from '@hsdk/diagnostics';
import type { ClockSource, Graph } from '@hsdk/graph';
import type { GraphOrigin } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { allocateSharedMemory, type SharedMemory } from '../../threads/shared-memory.ts';
import type { RunOptions } from '../partition/options.ts';
import { type Operators, Partition, type PartitionHost } from '../partition/partition.ts';
import type { WorkerPool } from './worker-pool.ts';

const NOT_LOADED =
  'The graph has partitions or replicas, and each worker must load it for itself. In graph.js write ' +
  '`export default (args) => graph`, and in the program ' +
  "`await run(compile(await loadGraph(new URL('./graph.js', import.meta.url), args)))`.";

/** The code for workers, rings and MessagePack, which a graph without partitions never loads. */
let LoadedWorkerPool: typeof WorkerPool | undefined;

/** Loads that code if the graph needs it. A run cannot do so, since it starts synchronously. */
export async function loadThreadSupport(graph: Graph): Promise<void> {
  if (graph.view().operators.every((it) => (it.partition ?? it.replication) === undefined)) return;
  LoadedWorkerPool = (await import('./worker-pool.ts')).WorkerPool;
}

/** Builds a run's operators: on one thread, or on as many as the plan has partitions. */
export function createOperators(
  plan: ExecutionPlan,
  clocks: readonly ClockSource[],
  options: RunOptions,
  host: PartitionHost,
): Operators {
  const pool = needsWorkers(plan, clocks)
    ? createWorkerPool(plan, clocks, options, host)
    : undefined;
  // If the pool could not be made, the run has failed, and the partition only serves `stats()`.
  return pool ?? new Partition(plan, clocks, options, host);
}

/** A clock that moves in steps must know when nothing can run, so all partitions share its thread. */
function needsWorkers(plan: ExecutionPlan, clocks: readonly ClockSource[]): boolean {
  const { partitions, operators } = plan.graph();
  const kinds = operators.map(({ clock }) => clocks[clock ?? -1]?.kind);
  return partitions.length > 1 && !kinds.includes('simulated') && !kinds.includes('manual');
}

function createWorkerPool(
  plan: ExecutionPlan,
  sources: readonly ClockSource[],
  options: RunOptions,
  host: PartitionHost,
): Operators | undefined {
  const refuse = (token: Token, detail: DiagnosticDetail = {}): undefined =>
    void host.report(createDiagnostic(token, { detail }));
  const { threads } = platform;
  const { origin, options: compileOptions } = plan.bindings();
  if (threads === undefined) return refuse('RUNTIME_PARTITION_THREADS_UNAVAILABLE');
  if (origin === undefined) {
    return refuse('RUNTIME_PARTITION_GRAPH_NOT_LOADED', { message: NOT_LOADED });
  }
  if (LoadedWorkerPool === undefined) {
    const message = 'The partitions were added after loadGraph(), where no worker would see them.';
    return refuse('RUNTIME_PARTITION_PLAN_MISMATCH', { message });
  }
  const sent = workerOptions(options);
  const unsendable = valuesOf(origin, sent).find(([, value]) => !threads.canSend(value));
  if (unsendable) {
    const message = `A worker needs ${unsendable[0]}, which holds a function or an instance of a class.`;
    return refuse('RUNTIME_PARTITION_VALUE_UNSENDABLE', { message });
  }
  let shared: SharedMemory;
  try {
    shared = allocateSharedMemory(plan.graph(), performance.now() + threads.offsetMs());
  } catch (error) {
    return refuse('RUNTIME_RESOURCE_UNAVAILABLE', describeThrown(error));
  }
  const clocks = sources.map((source) => ({ ...source }) as ClockSource);
  const config = { origin, compileOptions, digest: plan.digest(), clocks, options: sent, shared };
  return new LoadedWorkerPool(plan, threads, config, options, host);
}

/** The options that are sent to each worker. A new option is sent unless it is left out here. */
function workerOptions(options: RunOptions): RunOptions {
  const { signal, signalPolicy, clocks, workerExecArgv, ...sent } = options;
  // A `URL` cannot be sent, and an observer's `onMessage` stays on the caller's thread.
  return {
    ...sent,
    transports: sent.transports?.map((spec) => ({ ...spec, url: String(spec.url) })),
    devices: sent.devices?.map((spec) => ({ ...spec, url: String(spec.url) })),
    observers: sent.observers?.map(({ url, options }) => ({ url: String(url), options })),
  };
}

/** The caller's values that a worker gets, each with its name. */
function valuesOf({ args, edits }: GraphOrigin, options: object): [string, unknown][] {
  const named = (what: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([name, value]) => [`${what} '${name}'`, value]);
  return [
    ...named('the argument of loadGraph()', Object(args)),
    ['the argument of loadGraph()', args],
    ...edits.flatMap((edit) => named('what was set for', edit)),
    ...named('the option', options),
  ];
}
