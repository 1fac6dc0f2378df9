import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import type { ObserverSpec } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { allocateStamps } from '../timing/stamps.ts';
import { trackOf } from './events.ts';
import type { TracerOptions } from './tracer.ts';

/** Options of `openTrace`. */
export interface TraceOptions {
  /** The size at which the trace ends, while the run goes on. 512 MiB unless given. */
  readonly maxBytes?: number;
}

/** What a trace came to. */
export interface TraceSummary {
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

/** Opens a file to append to, emptying it only if it holds an earlier trace. */
function claim(file: string | URL): number {
  let fd: number | undefined;
  try {
    fd = openSync(file, constants.O_RDWR | constants.O_CREAT | constants.O_APPEND);
    if (!fstatSync(fd).isFile()) throw new Error('it is not a regular file');
    const head = Buffer.alloc(OPENING.length);
    const isEmpty = readSync(fd, head, 0, head.length, 0) === 0;
    if (!isEmpty && head.toString() !== OPENING)
      throw new Error('it holds something other than an earlier trace');
    ftruncateSync(fd);
    return fd;
  } catch (cause) {
    if (fd !== undefined) closeSync(fd);
    const message = `no trace can be written to ${file}: ${(cause as Error).message}`;
    throw new RuntimeError('Failure', message, { token: 'TRACE_FILE_UNAVAILABLE' });
  }
}

/** Traces a run of `plan` into a JSON file that https://ui.perfetto.dev opens. */
export function openTrace(
  plan: ExecutionPlan,
  file: string | URL,
  { maxBytes = 512 * 2 ** 20 }: TraceOptions = {},
): Trace {
  if (!(Number.isSafeInteger(maxBytes) && maxBytes > 0)) {
    throw new RuntimeError(
      'InvalidArgument',
      `maxBytes must be a whole number above 0, not ${maxBytes}`,
    );
  }
  const graph = plan.requireNoErrors().graph();
  const fd = claim(file);
  writeFileSync(fd, OPENING + describeTracks(graph));
  const room = new BigInt64Array(new SharedArrayBuffer(8));
  room[0] = BigInt(Math.max(0, maxBytes - fstatSync(fd).size - 3));
  const stamps = allocateStamps(graph);
  const options: TracerOptions = { digest: plan.digest(), fd, room, stamps, originMs: processMs() };
  let summary: TraceSummary | undefined;
  const close = (): TraceSummary => {
    if (summary !== undefined) return summary;
    // With no room left, a thread that is still running cannot write to a closed descriptor.
    const truncated = Atomics.exchange(room, 0, -1n) < 0n;
    try {
      writeFileSync(fd, '\n]\n');
      summary = { bytes: fstatSync(fd).size, truncated };
    } finally {
      closeSync(fd);
    }
    return summary;
  };
  const observer = { url: new URL('./tracer.js', import.meta.url), options };
  return { observer, close, [Symbol.dispose]: close };
}
