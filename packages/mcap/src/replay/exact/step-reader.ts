import type { Diagnostic } from '@hsdk/diagnostics';
import type { ScheduledStep } from '@hsdk/runtime';
import { Began, Ended, refusals, Tag } from '../../format/entries.ts';
import type { ChunkEntries } from '../../reading/chunk-entries.ts';
import type { Recording } from '../../reading/recording.ts';
import { readChange, warningOf } from '../param-change.ts';
import type { Match, Matching } from './matching.ts';
import type { SampleCache } from './sample-cache.ts';
import type { RecordingScan } from './scan.ts';
import { type Body, SelectionCursor } from './selection-cursor.ts';

/** A call of `emit` as it went in the recorded run: the body of its `Emitted` or `Refused`. */
export interface Emit extends Body {
  readonly output: number;
  readonly refusal: (typeof refusals)[number] | undefined;
  /** Gives its value, if its port was recorded. */
  readonly value: (() => unknown) | undefined;
}

/** A recorded activation, with all that happened during it. It is the body of its `Began`. */
export interface RecordedActivation extends Body {
  readonly match: Match;
  readonly kind: 'compute' | 'finish';
  readonly time: number;
  readonly degraded: boolean;
  readonly stopping: boolean;
  readonly cutShort: boolean;
  readonly readings: number[];
  readonly emits: Emit[];
  /** The value from its inbox, if it has one. */
  pushed: unknown;
  failed: boolean;
  interrupted: boolean;
  /** Whether its clock had an epoch yet. */
  hasEpoch: boolean;
}

type Step = RecordedActivation | Exclude<ScheduledStep, { inputs: unknown }>;

/**
 * Reads a recording into steps. They come in the order that they ended in the file, except that one
 * waits, with its operator's later ones, for samples which another thread's entries have yet to bring.
 */
export class StepReader {
  /** By the parameter that each is about. */
  readonly warnings: Map<string, Diagnostic> = new Map();
  private readonly chunks: Generator<ChunkEntries, void>;
  private readonly caches: readonly SampleCache[];
  private chunksLeft: number;
  private chunk: ChunkEntries | undefined;
  /** By recorded operator. */
  private readonly matches: readonly (Match | undefined)[];
  private readonly open: (RecordedActivation | undefined)[] = [];
  private readonly hasEpoch: boolean[] = [];
  /** By recorded output: the `Sample` that comes just before its `Emitted`. */
  private readonly values: Emit['value'][] = [];
  private readonly waiting = new Map<number, { steps: Step[]; next: number }>();

  constructor(
    private readonly recording: Recording,
    matching: Matching,
    { caches, chunks }: RecordingScan,
  ) {
    this.caches = caches;
    this.chunksLeft = chunks;
    this.chunks = recording.chunks();
    this.matches = recording.manifest.operators.map((_, id) => matching.matches.get(id));
  }

  /** The activations that were read, and that never ended or whose samples never came. */
  get unplayed(): number {
    const steps = [...this.waiting.values()].flatMap(({ steps, next }) => steps.slice(next));
    return [...steps, ...this.open].filter((step) => step && 'match' in step).length;
  }

  next(): Step | undefined {
    for (let changed = true; ; ) {
      const due = changed && this.waiting.size > 0 ? this.takeWaiting() : undefined;
      if (due) return due;
      while (!this.chunk?.next()) {
        if (this.chunksLeft-- <= 0) return undefined;
        this.chunk = this.chunks.next().value ?? undefined;
        if (this.chunk === undefined) return undefined;
      }
      const { tag, subject } = this.chunk;
      const step = this.read(this.chunk);
      changed = tag === Tag.Sample;
      if (step === undefined) continue;
      const queue = this.waiting.size > 0 ? this.waiting.get(subject) : undefined;
      if (queue) queue.steps.push(step);
      else if (this.isReady(step)) return step;
      else this.waiting.set(subject, { steps: [step], next: 0 });
    }
  }

  close(): void {
    this.chunks.return();
  }

  private takeWaiting(): Step | undefined {
    for (const [operator, queue] of this.waiting) {
      if (!this.isReady(queue.steps[queue.next])) continue;
      const step = queue.steps[queue.next++];
      if (queue.next === queue.steps.length) this.waiting.delete(operator);
      else if (queue.next > queue.steps.length / 2)
        Object.assign(queue, { steps: queue.steps.slice(queue.next), next: 0 });
      return step;
    }
    return undefined;
  }

  private isReady(step: Step): boolean {
    if (!('match' in step)) return true;
    for (const selection = new SelectionCursor(step); selection.next(); ) {
      for (let index = 0; index < selection.count; index++) {
        const cache = this.caches[step.match.inputs[selection.input].from as number];
        if (selection.sequence(index) >= cache.count) return false;
      }
    }
    return true;
  }

  /** Takes in one entry, and gives the step that it completes. */
  private read(entry: ChunkEntries): Step | undefined {
    const { tag, subject } = entry;
    if (tag === Tag.Sample || tag === Tag.Emitted || tag === Tag.Refused)
      return void this.readOutput(entry);
    const match = this.matches[subject];
    if (match === undefined) return undefined;
    const activation = this.open[subject];
    if (tag === Tag.Began) this.open[subject] = activationOf(entry, match);
    if (tag === Tag.ClockRead) activation?.readings.push(entry.f64(0));
    if (tag === Tag.Pushed && activation) activation.pushed = this.recording.pushedAt(entry);
    if (tag === Tag.Epoch) this.hasEpoch[subject] = true;
    if (tag === Tag.Param) return this.readParam(entry, match);
    if (tag === Tag.Restarting) return { kind: 'teardown', operator: match.plan.id };
    if (tag === Tag.Restarted) return { kind: 'startup', operator: match.plan.id };
    if (tag !== Tag.Ended || activation === undefined) return undefined;
    this.open[subject] = undefined;
    activation.failed = (entry.u8(0) & Ended.Failed) !== 0;
    activation.interrupted = (entry.u8(0) & Ended.Interrupted) !== 0;
    activation.hasEpoch = this.hasEpoch[subject] === true;
    return activation;
  }

  private readOutput(entry: ChunkEntries): void {
    const { tag, subject: output, view, at, end } = entry;
    const { operator } = this.recording.manifest.outputs[output];
    if (tag !== Tag.Sample) {
      const refusal = tag === Tag.Refused ? refusals[entry.u8(0)] : undefined;
      this.open[operator]?.emits.push({
        output,
        refusal,
        value: this.values[output],
        view,
        at,
        end,
      });
    } else if (this.matches[operator] !== undefined) {
      this.values[output] = this.recording.laterValueAt(entry);
    } else {
      const cache = this.caches[output];
      cache.add(cache.wantsNext ? this.recording.valueAt(entry) : undefined, entry.captureTime);
    }
  }

  private readParam(entry: ChunkEntries, { plan }: Match): Step | undefined {
    const change = readChange(entry);
    const { name, value } = change;
    const warning = warningOf(plan, change);
    if (warning) this.warnings.set(`${plan.path}.${name}`, warning);
    return change.isWithheld ? undefined : { kind: 'param', operator: plan.id, name, value };
  }
}

function activationOf(entry: ChunkEntries, match: Match): RecordedActivation {
  return {
    match,
    kind: entry.u8(8) & Began.Finish ? 'finish' : 'compute',
    time: entry.f64(0),
    degraded: (entry.u8(8) & Began.Degraded) !== 0,
    stopping: (entry.u8(8) & Began.Stopping) !== 0,
    cutShort: (entry.u8(8) & Began.CutShort) !== 0,
    view: entry.view,
    at: entry.at,
    end: entry.end,
    readings: [],
    emits: [],
    pushed: undefined,
    failed: false,
    interrupted: false,
    hasEpoch: false,
  };
}
