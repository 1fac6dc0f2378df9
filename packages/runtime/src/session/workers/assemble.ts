import type { ExecutionPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  type DiagnosticDetail,
  describeThrown,
  type Token,
} from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import type { GraphOrigin } from '@hsdk/graph/backend';
import { platform } from '#platform';
import { allocateSharedMemory, type SharedMemory } from '../../threads/shared-memory.ts';
import type { Operators } from '../partition/operators.ts';
import type { RunOptions } from '../partition/options.ts';
import { Partition, type PartitionHost } from '../partition/partition.ts';
import { threadSupport } from './thread-support.ts';

const NOT_LOADED =
  'The graph has partitions, and each worker must load it for itself. In graph.js write ' +
  '`export default (args) => graph`, and in the program ' +
  "`await run(compile(await loadGraph(new URL('./graph.js', import.meta.url), args)))`.";

/** Builds a run's operators: on one thread, or on as many as the plan has partitions. */
export function assemble(
  plan: ExecutionPlan,
  clocks: readonly ClockSource[],
  options: RunOptions,
  host: PartitionHost,
): Operators {
  const pool = needsWorkers(plan, clocks)
    ? createWorkerPool(plan, clocks, options, host)
    : undefined;
  // A run that could not have its workers has failed, and this then only answers for its counts.
  return pool ?? new Partition(plan, clocks, options.strict === true, host);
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
  { signal: _, signalPolicy: __, clocks: ___, workerExecArgv, ...given }: RunOptions,
  host: PartitionHost,
): Operators | undefined {
  const refuse = (token: Token, detail: DiagnosticDetail = {}): undefined =>
    void host.report(createDiagnostic(token, { detail }));
  const observers = given.observers?.map(({ url, options }) => ({ url: String(url), options }));
  const transports = given.transports?.map(sendable);
  const devices = given.devices?.map(sendable);
  const options = { ...given, transports, devices, observers };
  const { threads } = platform;
  const { origin, options: compileOptions } = plan.bindings();
  if (threads === undefined) return refuse('RUNTIME_PARTITION_THREADS_UNAVAILABLE');
  if (origin === undefined) {
    return refuse('RUNTIME_PARTITION_GRAPH_NOT_LOADED', { message: NOT_LOADED });
  }
  const { WorkerPool } = threadSupport;
  if (WorkerPool === undefined) {
    const message = 'The partitions were added after loadGraph(), where no worker would see them.';
    return refuse('RUNTIME_PARTITION_PLAN_MISMATCH', { message });
  }
  const unsendable = valuesOf(origin, options).find(([, value]) => !threads.canSend(value));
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
  const briefing = { origin, compileOptions, digest: plan.digest(), clocks, options, shared };
  return new WorkerPool({ plan, threads, briefing, execArgv: workerExecArgv }, host);
}

/** A `URL` cannot be sent to a worker. */
function sendable<Spec extends { readonly url: string | URL }>(spec: Spec): Spec {
  return { ...spec, url: String(spec.url) };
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
