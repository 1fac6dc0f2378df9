import type { Withheld } from '@hsdk/compile';
import { isCopied } from '@hsdk/graph/add-on';
import type { ObserverContext, Publication } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import type { SampleSummary } from './protocol.ts';
import { summarizeValue } from './sample-summary.ts';

/** What a sampler is told, by output. */
export interface SamplerOptions {
  /** 1 while a page shows it, else 0. */
  readonly watched: Uint8Array;
  readonly withheld: readonly (Withheld | undefined)[];
}

/**
 * The least time between two summaries of an output. An output that no page shows gets some too, so
 * that its plot has a past when it is opened. `share` is the most of a thread's time that they may
 * take, which the unwatched outputs split among them.
 */
const intervals = {
  numbers: { watchedMs: 30, unwatchedMs: 500, share: 0.001 },
  image: { watchedMs: 200, unwatchedMs: 5000, share: 0.005 },
};

/**
 * Summarizes a few of each output's samples, within a budget of time. It keeps the newest of
 * those that it skips, so that the last one of a stream is seen too.
 */
export class Sampler {
  /** When the next summary is due: at `2 × output` if it is unwatched, and after that if it is watched. */
  private readonly dueMs: Float64Array;
  private readonly costMs: Float64Array;
  /** By output: whether a value stays as it is until the next emit. */
  private readonly isStable: readonly boolean[];
  /** By output: the newest sample if it was skipped. Its value is undefined otherwise. */
  private readonly skipped: { -readonly [Key in keyof Publication]: Publication[Key] }[];

  constructor(
    private readonly context: ObserverContext<SamplerOptions>,
    private readonly onSummary: (output: number, summary: SampleSummary) => void,
  ) {
    const { outputs, operators } = context.plan.graph();
    this.dueMs = new Float64Array(2 * outputs.length);
    this.costMs = new Float64Array(outputs.length);
    this.isStable = outputs.map(({ id, operator, payload: { kind } }) => {
      if (operators[operator].partition !== context.partition) return false;
      return kind === 'string' || kind === 'message' || isCopied(context.payloadOf(id));
    });
    this.skipped = outputs.map(({ id }) => ({
      output: id,
      value: undefined,
      captureTime: Number.NaN,
      sequence: Number.NaN,
    }));
  }

  /** The `processMs()` from which the next summary is due. */
  dueAtMs(output: number): number {
    return this.dueMs[2 * output + this.context.options.watched[output]];
  }

  /** Notes a sample that gets no summary now. */
  skip(publication: Publication): void {
    if (!this.isStable[publication.output]) return;
    const kept = this.skipped[publication.output];
    kept.value = publication.value;
    kept.captureTime = publication.captureTime;
    kept.sequence = publication.sequence;
  }

  /** A refused emit has been copied over the struct or array that was kept. */
  refused(output: number): void {
    const kept = this.skipped[output];
    if (typeof kept.value === 'object') kept.value = undefined;
  }

  /** Summarizes the samples that were skipped, on the outputs where that is due by then. */
  catchUp(atMs: number): void {
    for (const kept of this.skipped) {
      if (kept.value !== undefined && this.dueAtMs(kept.output) <= atMs) this.summarize(kept);
    }
  }

  /** Summarizes a sample, and gives the milliseconds that it took. */
  summarize({ output, value, captureTime, sequence }: Publication): number {
    const startMs = processMs();
    const contents = summarizeValue(value, this.context.options.withheld[output]);
    this.skipped[output].value = undefined;
    this.onSummary(output, { ...contents, captureTime, sequence });
    const costMs = processMs() - startMs;
    const { watchedMs, unwatchedMs, share } = contents.image ? intervals.image : intervals.numbers;
    // One slow summary, of cold code or a preempted thread, must not leave a long gap in a plot.
    const restMs = Math.min(costMs, this.costMs[output]) / share;
    this.costMs[output] = costMs;
    this.dueMs[2 * output] = startMs + Math.max(unwatchedMs, restMs * this.costMs.length);
    this.dueMs[2 * output + 1] = startMs + Math.max(watchedMs, restMs);
    return costMs;
  }
}
