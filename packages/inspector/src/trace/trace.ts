import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type ExecutionPlan, expandedPlan, inputFilesOf, type PlanGraph } from '@hsdk/compile';
import { createLogger, RuntimeError } from '@hsdk/diagnostics';
import { type OutputFile, openOutput } from '@hsdk/files';
import { OptionChecker } from '@hsdk/graph/add-on';
import type { ObserverSpec } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { allocateStamps } from '../timing/stamps.ts';
import { tokens } from '../tokens.ts';
import { trackOf } from './events.ts';
import type { TracerOptions } from './tracer.ts';

/** Options of `openTrace`. */
export interface TraceOptions {
  /** The size at which the trace ends, while the run goes on. 512 MiB unless given. */
  readonly maxBytes?: number;
  /** Whether any file that is there may be replaced. An earlier trace always may. */
  readonly overwrite?: boolean;
}

/** What a trace came to. */
export interface TraceSummary {
  /** Where it is: the file, or one beside it if the run was cut short and the file was kept. */
  readonly path: string;
  /** The file's size. */
  readonly bytes: number;
  /** Whether it reached `maxBytes`, and so lacks the end of the run. */
  readonly truncated: boolean;
}

/** The trace of one run. */
export interface Trace extends Disposable {
  /** Goes into the run's `observers`. */
  readonly observer: ObserverSpec;
  /** Ends the file. Call it once the run has ended. */
  close(): TraceSummary;
}

const token = tokens.TRACE_FILE_UNAVAILABLE;
const OPENING = '[{"ph":"M","pid":1,"tid":0,"name":"process_labels","args":{"labels":"hsdk"}}';

/** Names a process after each thread, and a track after each operator, in the plan's order. */
function describeTracks({ partitions, operators }: PlanGraph): string {
  const events = [
    ...partitions.map(({ id, name }) => {
      return { pid: id + 1, tid: 0, name: 'process_name', args: { name: `thread ${name}` } };
    }),
    ...operators.flatMap((operator) => [
      { ...trackOf(operator), name: 'thread_name', args: { name: operator.path } },
      { ...trackOf(operator), name: 'thread_sort_index', args: { sort_index: operator.id } },
    ]),
  ];
  return events.map((event) => `,\n${JSON.stringify({ ph: 'M', ...event })}`).join('');
}

function isTrace(path: string): boolean {
  let fd: number | undefined;
  try {
    if (!statSync(path).isFile()) return false;
    fd = openSync(path, 'r');
    const head = Buffer.alloc(OPENING.length);
    return readSync(fd, head) === 0 || head.toString() === OPENING;
  } catch {
    return false;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Opens the file, and begins it. A pipe would mix the chunks that several threads write. */
function begin(plan: ExecutionPlan, path: string, overwrite: boolean): OutputFile {
  const file = openOutput(path, {
    overwrite: overwrite || isTrace(path),
    inputs: inputFilesOf(plan),
    keepExtension: true,
    overwriteOption: 'overwrite: true (--overwrite)',
    tokens: { exists: token, failed: token },
  });
  try {
    const message = `no trace can be written to ${path}: it is not a regular file`;
    if (!file.isFile) throw new RuntimeError('Failure', message, { token });
    file.writeSync(Buffer.from(OPENING + describeTracks(expandedPlan(plan).graph())));
    return file;
  } catch (error) {
    file.discard();
    throw error;
  }
}

/** Ends the file. Only the trace of a complete run replaces an earlier file. */
function end(file: OutputFile, path: string, isComplete: boolean): Omit<TraceSummary, 'truncated'> {
  let bytes: number;
  let notice: string | undefined;
  try {
    file.writeSync(Buffer.from('\n]\n'));
    bytes = fstatSync(file.fd as number).size;
    if (isComplete) file.commitSync();
  } finally {
    notice = file.keep();
    if (notice !== undefined) createLogger({}).warn(notice);
  }
  return { path: notice === undefined ? path : file.path, bytes };
}

const sharedCount = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Traces a run of `plan` into a JSON file that https://ui.perfetto.dev opens. */
export function openTrace(
  plan: ExecutionPlan,
  file: string | URL,
  { maxBytes = 512 * 2 ** 20, overwrite }: TraceOptions = {},
): Trace {
  const isSize = Number.isSafeInteger(maxBytes) && maxBytes > 0;
  new OptionChecker().that(isSize, 'maxBytes', maxBytes, 'a whole number above 0');
  const graph = expandedPlan(plan.requireNoErrors()).graph();
  const path = file instanceof URL ? fileURLToPath(file) : file;
  const output = begin(plan, path, overwrite === true);
  const fd = output.fd as number;
  const room = new BigInt64Array(new SharedArrayBuffer(8));
  room[0] = BigInt(Math.max(0, maxBytes - fstatSync(fd).size - 3));
  const threads = { started: sharedCount(), complete: sharedCount() };
  const stamps = allocateStamps(graph);
  const originMs = processMs();
  const options: TracerOptions = { digest: plan.digest(), fd, room, threads, stamps, originMs };
  let summary: TraceSummary | undefined;
  const close = (): TraceSummary => {
    if (summary !== undefined) return summary;
    // With no room left, a thread that is still running cannot write to a closed descriptor.
    const truncated = Atomics.exchange(room, 0, -1n) < 0n;
    summary = { path, bytes: 0, truncated };
    if (Atomics.load(threads.started, 0) === 0) {
      output.discard();
      return summary;
    }
    const isComplete = Atomics.load(threads.complete, 0) === graph.partitions.length;
    summary = { ...end(output, path, isComplete), truncated };
    return summary;
  };
  const observer = { url: new URL('./tracer.js', import.meta.url), options };
  return { observer, close, [Symbol.dispose]: close };
}
