import { hideUrlsIn } from '@hsdk/diagnostics';
import type {
  Activation,
  Candidate,
  Observer,
  ObserverContext,
  Publication,
  SkipReason,
} from '@hsdk/runtime';
import { Meter, type MeterOptions } from '../timing/meter.ts';
import { offsetMs } from '../timing/process-time.ts';
import { Span } from '../timing/span.ts';
import { stamp } from '../timing/stamps.ts';
import { textOf } from './glimpse.ts';
import { noteBusySince, noteCandidate } from './journal.ts';
import type { Glimpse } from './protocol.ts';
import { Sampler } from './sampler.ts';

/** The shared memory of the live page. */
export interface ProbeOptions extends MeterOptions {
  readonly journals: readonly Float64Array[];
  readonly watched: Uint8Array;
}

/** What a probe sends: what does not fit in a row of numbers. */
export type News =
  | { readonly glimpses: readonly (readonly [output: number, Glimpse])[] }
  | { readonly operator: number; readonly name: string; readonly text: string };

const BATCH_MS = 200;
const NO_TIME = Object.assign(new Span(), { ns: 0 });

/** A value as the page's field takes it back: JSON where it has that form. */
function paramText(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'object') return textOf(value);
  try {
    return JSON.stringify(value);
  } catch {
    return textOf(value);
  }
}

/** Watches one thread for the live page. It does the same work whether a page keeps up or not. */
class Probe implements Observer {
  private readonly meter: Meter;
  private readonly sampler: Sampler;
  private readonly stamps: readonly Float64Array[];
  private readonly journals: readonly Float64Array[];
  private readonly glimpses: [number, Glimpse][] = [];
  /** What the present activation of each operator has spent on looks, which is not its own time. */
  private readonly lookedMs: Float64Array;
  private readonly compute = new Span();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly context: ObserverContext<ProbeOptions>) {
    const { stamps, journals, watched } = context.options;
    this.meter = new Meter(context);
    this.stamps = stamps;
    this.lookedMs = new Float64Array(journals.length);
    this.journals = journals;
    this.sampler = new Sampler(context.plan.graph(), watched, (output, glimpse) => {
      this.glimpses.push([output, glimpse]);
      this.timer ??= setTimeout(() => this.flush(), BATCH_MS).unref();
    });
  }

  published(publication: Publication): void {
    const { output } = publication;
    const row = this.stamps[output];
    if (row[stamp(row, publication, this.context)] < this.sampler.dueAtMs(output)) return;
    const { operator } = this.context.plan.graph().outputs[output];
    this.lookedMs[operator] += this.sampler.look(publication);
  }

  began(activation: Activation): void {
    noteBusySince(this.journals[activation.operator], activation.startMs + offsetMs);
  }

  ended(activation: Activation): void {
    const { operator } = activation;
    const journal = this.journals[operator];
    const { compute } = this;
    compute.ns = (activation.endMs - activation.startMs - this.lookedMs[operator]) * 1e6;
    this.lookedMs[operator] = 0;
    noteBusySince(journal, 0);
    if (activation.operation !== 'compute') return;
    this.meter.time(activation, compute);
    const outcome = activation.failed ? 'failed' : activation.degraded ? 'degraded' : 'ran';
    noteCandidate(journal, activation, outcome, compute);
  }

  skipped(candidate: Candidate, why: SkipReason): void {
    noteCandidate(this.journals[candidate.operator], candidate, why, NO_TIME);
  }

  paramChanged(operator: number, name: string, value: unknown): void {
    this.context.send({ operator, name, text: paramText(hideUrlsIn(value)) } satisfies News);
  }

  close(): void {
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.context.send({ glimpses: this.glimpses.splice(0) } satisfies News);
  }
}

/** Opens one thread's probe. */
export default function open(context: ObserverContext<ProbeOptions>): Observer {
  return new Probe(context);
}
