import type { Withheld } from '@hsdk/compile';
import { isCopied } from '@hsdk/graph/add-on';
import type { ObserverContext, Publication } from '@hsdk/runtime';
import { processMs } from '../timing/process-time.ts';
import { glimpseOf } from './glimpse.ts';
import type { Glimpse } from './protocol.ts';

/** What a sampler is told, by output. */
export interface SamplerOptions {
  /** 1 while a page shows it, else 0. */
  readonly watched: Uint8Array;
  readonly withheld: readonly (Withheld | undefined)[];
}

/**
 * How often an output is looked at: the least time between looks while a page shows it and while
 * none does, so that a plot has a past when it is opened; and the most of its thread that the looks
 * may take, which the unwatched outputs split among them.
 */
const paces = {
  numbers: { watchedMs: 30, unwatchedMs: 500, share: 0.001 },
  image: { watchedMs: 200, unwatchedMs: 5000, share: 0.005 },
};

/**
 * Takes a look at a few of each output's samples, within a budget of time. It keeps the newest of
 * those that it passes over, so that the last one of a stream is seen too.
 */
export class Sampler {
  /** When the next look is due: at `2 × output` if it is unwatched, and after that if it is watched. */
  private readonly dueMs: Float64Array;
  private readonly costMs: Float64Array;
  /** By output: whether a value stays as it is until the next emit. */
  private readonly lasts: readonly boolean[];
  /** By output: the newest sample if it was passed over. Its value is undefined otherwise. */
  private readonly passed: { -readonly [Key in keyof Publication]: Publication[Key] }[];

  constructor(
    private readonly context: ObserverContext<SamplerOptions>,
    private readonly took: (output: number, glimpse: Glimpse) => void,
  ) {
    const { outputs, operators } = context.plan.graph();
    this.dueMs = new Float64Array(2 * outputs.length);
    this.costMs = new Float64Array(outputs.length);
    this.lasts = outputs.map(({ id, operator, payload: { kind } }) => {
      if (operators[operator].partition !== context.partition) return false;
      return kind === 'string' || kind === 'message' || isCopied(context.payloadOf(id));
    });
    this.passed = outputs.map(({ id }) => ({
      output: id,
      value: undefined,
      captureTime: Number.NaN,
      sequence: Number.NaN,
    }));
  }

  /** The `processMs()` from which the next look is due. */
  dueAtMs(output: number): number {
    return this.dueMs[2 * output + this.context.options.watched[output]];
  }

  /** Notes a sample that gets no look now. */
  pass(publication: Publication): void {
    if (!this.lasts[publication.output]) return;
    const kept = this.passed[publication.output];
    kept.value = publication.value;
    kept.captureTime = publication.captureTime;
    kept.sequence = publication.sequence;
  }

  /** A refused emit has been copied over the struct or array that was kept. */
  refused(output: number): void {
    const kept = this.passed[output];
    if (typeof kept.value === 'object') kept.value = undefined;
  }

  /** Looks at the samples that were passed over, on the outputs where a look is due by then. */
  catchUp(atMs: number): void {
    for (const kept of this.passed) {
      if (kept.value !== undefined && this.dueAtMs(kept.output) <= atMs) this.look(kept);
    }
  }

  /** Takes a look, and gives the milliseconds that it took. */
  look({ output, value, captureTime, sequence }: Publication): number {
    const startMs = processMs();
    const contents = glimpseOf(value, this.context.options.withheld[output]);
    this.passed[output].value = undefined;
    this.took(output, { ...contents, captureTime, sequence });
    const costMs = processMs() - startMs;
    const { watchedMs, unwatchedMs, share } = contents.image ? paces.image : paces.numbers;
    // One slow look, of cold code or a preempted thread, must not leave a long gap in a plot.
    const restMs = Math.min(costMs, this.costMs[output]) / share;
    this.costMs[output] = costMs;
    this.dueMs[2 * output] = startMs + Math.max(unwatchedMs, restMs * this.costMs.length);
    this.dueMs[2 * output + 1] = startMs + Math.max(watchedMs, restMs);
    return costMs;
  }
}
