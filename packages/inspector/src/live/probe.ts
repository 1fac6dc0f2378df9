import type {
  Activation,
  Candidate,
  Observer,
  ObserverContext,
  Publication,
  SkipReason,
} from '@hsdk/runtime';
import { Meter, type MeterOptions } from '../timing/meter.ts';
import { processMs } from '../timing/process-time.ts';
import { Span } from '../timing/span.ts';
import { stamp } from '../timing/stamps.ts';
import { noteBegin, noteCandidate, noteEnd, noteStretch } from './journal.ts';
import type { SampleSummary } from './protocol.ts';
import { Sampler, type SamplerOptions } from './sampler.ts';

/** The shared memory of the live page. */
export interface ProbeOptions extends MeterOptions, SamplerOptions {
  readonly journals: readonly Float64Array[];
}

/** What a probe sends: what does not fit in a row of numbers. */
export type Summaries = readonly (readonly [output: number, SampleSummary])[];

const BATCH_MS = 200;
const NO_TIME = Object.assign(new Span(), { ns: 0 });

/** Watches one thread for the live page. It does the same work whether a page keeps up or not. */
class Probe implements Observer {
  private readonly meter: Meter;
  private readonly sampler: Sampler;
  private readonly stamps: readonly Float64Array[];
  private readonly journals: readonly Float64Array[];
  private readonly summaries: [number, SampleSummary][] = [];
  /** What the present activation of each operator has spent on summaries, which is not its own time. */
  private readonly summarizingMs: Float64Array;
  private readonly compute = new Span();
  /** Since when one call has had the thread, with no other begun or ended. */
  private readonly stretch = { operator: -1, sinceMs: Number.NaN };
  private readonly timer: NodeJS.Timeout;

  constructor(private readonly context: ObserverContext<ProbeOptions>) {
    const { stamps, journals } = context.options;
    this.meter = new Meter(context);
    this.stamps = stamps;
    this.summarizingMs = new Float64Array(journals.length);
    this.journals = journals;
    this.sampler = new Sampler(context, (output, summary) =>
      this.summaries.push([output, summary]),
    );
    this.timer = setInterval(() => this.flush(processMs()), BATCH_MS).unref();
  }

  published(publication: Publication): void {
    const { output } = publication;
    const row = this.stamps[output];
    if (row[stamp(row, publication, this.context)] < this.sampler.dueAtMs(output)) {
      this.sampler.skip(publication);
      return;
    }
    const { operator } = this.context.plan.graph().outputs[output];
    this.summarizingMs[operator] += this.sampler.summarize(publication);
  }

  refused(output: number): void {
    this.sampler.refused(output);
  }

  began(activation: Activation): void {
    this.endStretch(activation);
    this.stretch.operator = activation.operator;
    this.stretch.sinceMs = activation.startMs;
    noteBegin(this.journals[activation.operator], activation);
  }

  ended(activation: Activation): void {
    const { operator } = activation;
    const journal = this.journals[operator];
    const { compute } = this;
    this.endStretch(activation);
    compute.ns = (activation.endMs - activation.startMs - this.summarizingMs[operator]) * 1e6;
    this.summarizingMs[operator] = 0;
    noteEnd(journal);
    if (activation.operation !== 'compute') return;
    this.meter.time(activation, compute);
    const outcome = activation.failed ? 'failed' : activation.degraded ? 'degraded' : 'ran';
    noteCandidate(journal, activation, outcome, compute);
  }

  skipped(candidate: Candidate, why: SkipReason): void {
    noteCandidate(this.journals[candidate.operator], candidate, why, NO_TIME);
  }

  close(): void {
    clearInterval(this.timer);
    this.flush(Number.POSITIVE_INFINITY);
  }

  /** Ends the present stretch, as this activation begins or ends. */
  private endStretch(activation: Activation): void {
    const { operator, sinceMs } = this.stretch;
    if (operator < 0) return;
    const atMs = Number.isNaN(activation.endMs) ? activation.startMs : activation.endMs;
    this.compute.ns = (atMs - sinceMs) * 1e6;
    noteStretch(this.journals[operator], this.compute);
    this.stretch.operator = -1;
  }

  private flush(atMs: number): void {
    this.sampler.catchUp(atMs);
    if (this.summaries.length > 0) this.context.send(this.summaries.splice(0) satisfies Summaries);
  }
}

/** Opens one thread's probe. */
export default function open(context: ObserverContext<ProbeOptions>): Observer {
  return new Probe(context);
}
