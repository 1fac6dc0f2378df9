import { writeFileSync } from 'node:fs';
import type { PlanGraph } from '@hsdk/compile';
import type { ErrorCode } from '@hsdk/diagnostics';
import type {
  Activation,
  Candidate,
  Observer,
  ObserverContext,
  Publication,
  RunEnd,
  Selection,
  SkipReason,
} from '@hsdk/runtime';
import { offsetMs, processMs } from '../timing/process-time.ts';
import { requireSamePlan } from '../timing/same-plan.ts';
import { outputInto, publishedAtMs, stamp } from '../timing/stamps.ts';
import { microseconds, trackText } from './events.ts';

/** What all threads share of a trace. */
export interface TracerOptions {
  readonly digest: string;
  /** Open for appending, so that the threads' chunks never mix. */
  readonly fd: number;
  /** The bytes that may still be written; negative once a chunk has not fitted. */
  readonly room: BigInt64Array;
  /** How many threads have closed after a run that started, and after one that was complete. */
  readonly threads: { readonly started: Int32Array; readonly complete: Int32Array };
  readonly stamps: readonly Float64Array[];
  readonly originMs: number;
}

/** A thread holds no more of a trace than this, and for no longer. */
const CHUNK_LENGTH = 64 * 1024;
const FLUSH_MS = 1000;

/** Writes one thread's events. It waits for the disk, so that it neither piles them up nor loses any. */
class Tracer implements Observer {
  private readonly options: TracerOptions;
  private readonly graph: PlanGraph;
  // JSON text that is the same in every event: by operator, and by input.
  private readonly tracks: readonly string[];
  private readonly names: readonly string[];
  private readonly inputKeys: readonly string[];
  private readonly timer: NodeJS.Timeout;
  private chunk = '';
  private full = false;
  private arrow: number;

  constructor(private readonly context: ObserverContext<TracerOptions>) {
    requireSamePlan(context);
    this.options = context.options;
    this.graph = context.plan.graph();
    this.tracks = this.graph.operators.map(trackText);
    this.names = this.graph.operators.map(({ path }) => JSON.stringify(path));
    this.inputKeys = this.graph.inputs.map(({ name }) => JSON.stringify(`input ${name}`));
    this.arrow = context.partition + 1;
    this.timer = setInterval(() => {
      try {
        this.flush();
      } catch (error) {
        context.fail(error);
      }
    }, FLUSH_MS).unref();
  }

  published(publication: Publication): void {
    if (!this.full) stamp(this.options.stamps[publication.output], publication, this.context);
  }

  ended(activation: Activation): void {
    if (this.full) return;
    const { operator, operation, failed, degraded } = activation;
    const startNs = this.sinceOrigin(activation.startMs + offsetMs);
    const durationNs = this.sinceOrigin(activation.endMs + offsetMs) - startNs;
    const place = `${this.tracks[operator]},"ts":${microseconds(startNs)}`;
    const computes = operation === 'compute';
    const marks = (failed ? ',"failed":true' : '') + (degraded ? ',"degraded":true' : '');
    const args = computes ? this.describe(activation) : '"operation":"finish"';
    const slice = `"name":${this.names[operator]},"cat":"${operation}","args":{${args}${marks}}`;
    this.add(`"ph":"X",${place},"dur":${microseconds(durationNs)},${slice}`);
    if (computes) for (const selection of activation.inputs) this.link(selection, place);
  }

  skipped(candidate: Candidate, why: SkipReason): void {
    if (!this.full) this.mark(candidate.operator, `skipped: ${why}`, this.describe(candidate));
  }

  refused(output: number, code: ErrorCode): void {
    const { operator, name } = this.graph.outputs[output];
    this.mark(operator, `refused: ${code}`, `"output":${JSON.stringify(name)}`);
  }

  paramChanged(operator: number, name: string): void {
    this.mark(operator, 'parameter changed', `"name":${JSON.stringify(name)}`);
  }

  restarting(operator: number): void {
    this.mark(operator, 'restarting', '');
  }

  restarted(operator: number): void {
    this.mark(operator, 'restarted', '');
  }

  close(end: RunEnd): void {
    const { threads } = this.options;
    clearInterval(this.timer);
    if (end !== 'notStarted') Atomics.add(threads.started, 0, 1);
    this.flush();
    if (end === 'complete') Atomics.add(threads.complete, 0, 1);
  }

  private sinceOrigin(atMs: number): number {
    return Math.round((atMs - this.options.originMs) * 1e6);
  }

  private describe({ time, inputs }: Candidate): string {
    let text = `"time":${Number.isFinite(time) ? time : null}`;
    for (const selection of inputs) {
      const { count, state, reason } = selection;
      const last = count > 1 ? ` to #${selection.sequence(count - 1)}` : '';
      const none = reason ?? (state === 'selected' ? 'empty' : state);
      const picked = count === 0 ? none : `#${selection.sequence(0)}${last}`;
      text += `,${this.inputKeys[selection.input]}:"${picked}"`;
    }
    return text;
  }

  /** Draws an arrow from the emit of the newest sample picked to the activation at `place`. */
  private link(selection: Selection, place: string): void {
    const source = outputInto(this.graph, selection.input);
    const { count } = selection;
    if (source === undefined || count === 0) return;
    const atMs = publishedAtMs(this.options.stamps[source.id], selection.sequence(count - 1));
    if (Number.isNaN(atMs)) return;
    const arrow = `"id":${this.arrow},"name":"sample","cat":"flow"`;
    this.arrow += this.graph.partitions.length;
    const from = `${this.tracks[source.operator]},"ts":${microseconds(this.sinceOrigin(atMs))}`;
    this.add(`"ph":"s",${from},${arrow}},\n{"ph":"f","bp":"e",${place},${arrow}`);
  }

  private mark(operator: number, name: string, args: string): void {
    const place = `${this.tracks[operator]},"ts":${microseconds(this.sinceOrigin(processMs()))}`;
    this.add(`"ph":"i","s":"t",${place},"name":"${name}","cat":"mark","args":{${args}}`);
  }

  private add(fields: string): void {
    this.chunk += `,\n{${fields}}`;
    if (this.chunk.length >= CHUNK_LENGTH) this.flush();
  }

  private flush(): void {
    const bytes = Buffer.from(this.chunk);
    const size = BigInt(bytes.length);
    this.chunk = '';
    this.full ||= Atomics.sub(this.options.room, 0, size) < size;
    if (!this.full) writeFileSync(this.options.fd, bytes);
  }
}

/** Opens one thread's tracer. */
export default function open(context: ObserverContext<TracerOptions>): Observer {
  return new Tracer(context);
}
