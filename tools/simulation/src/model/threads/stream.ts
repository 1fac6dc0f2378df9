import type { InputStats } from '@hsdk/runtime';
import type { FlowSketch, InputRules, OutputSketch, Reading } from '@hsdk/testing';
import { check } from '../fault.ts';
import type { Label } from '../labels.ts';
import type { Sample } from '../picks.ts';
import { MS } from '../run.ts';

/** An emitted sample. The emit began after one entry of the log, and had returned by another. */
export interface Sent extends Sample {
  readonly after: number;
  readonly by: number;
}

/** All that one operator emitted in a run. */
export interface Emissions {
  /** By output. */
  readonly sent: Sent[][];
  /** The index of its last entry, after which it may have finished. */
  lastEntry: number;
}

/** What the graph and the run say of one input. */
export interface StreamParts {
  readonly path: string;
  readonly depth: number;
  readonly label: Label;
  readonly rules: InputRules;
  readonly flow: FlowSketch;
  readonly output: OutputSketch | undefined;
  readonly producer: Emissions | undefined;
  readonly resetAfterMs: number;
  readonly counts: InputStats;
}

/** One input: all that was sent to it, of which a first part has arrived at any moment. */
export class Stream {
  readonly sent: readonly Sent[];
  readonly blocks: boolean;
  readonly drains: boolean;
  readonly steppedBack: boolean;
  /** How many samples are known to have arrived. */
  arrived = 0;
  /** For a driver, the sequence of the first sample that has made no candidate yet. */
  next = 0;
  /** Whether an activation has seen that it lacked a sample. */
  lacked = false;
  readonly delivered: Set<Sample> = new Set();

  constructor(readonly is: StreamParts) {
    const sent = is.producer?.sent[is.flow.from?.[1] ?? -1] ?? [];
    this.sent = sent;
    this.blocks = is.flow.queuePolicy !== 'dropOldest';
    this.drains = is.rules.selector?.kind === 'drainAll';
    this.steppedBack = sent.some(({ time }, at) => time < sent[at - 1]?.time);
  }

  /** How many samples it gave up for lack of room. */
  get overflowed(): number {
    return this.is.counts.dropped.overflow + this.is.counts.dropped.rolled;
  }

  /** Whether it can have let go of any of `count` samples. It may discard old ones early. */
  mayHaveDropped(count: number, mayStepBack: boolean): boolean {
    const { depth, output } = this.is;
    return mayStepBack || this.overflowed > 0 || count + (output?.maxEmits ?? 1) > depth;
  }

  /** The most samples that can have arrived by an entry. */
  mostBy(entry: number): number {
    return this.sent.findLastIndex(({ after }) => after < entry) + 1;
  }

  /** How many samples are sure to have been sent by an entry. */
  sentBy(entry: number): number {
    return this.sent.findLastIndex(({ by }) => by <= entry) + 1;
  }

  /** A step that begins after `entry` sees all that had been sent by then. */
  catchUp(entry: number): void {
    if (this.blocks) this.arrived = Math.max(this.arrived, this.sentBy(entry));
  }

  /** Whether an anchor can have been full of a live flow's samples, and so have timed out `oldest`. */
  mayHurry(oldest: Sample, entry: number): boolean {
    const { depth, output, label } = this.is;
    const held = this.mostBy(entry) - oldest.sequence;
    return this.blocks && label.pacing === 'live' && held + (output?.maxEmits ?? 1) > depth;
  }

  /** Whether it can have closed by an entry, with `count` samples. */
  mayBeClosed(count: number, entry: number): boolean {
    return count === this.sent.length && (this.is.producer?.lastEntry ?? -1) < entry;
  }

  /** The first `count` samples, from the last clock reset among them. */
  sinceReset(count: number): Sent[] {
    const some = this.sent.slice(0, count);
    const step = this.is.resetAfterMs * MS;
    const reset = some.findLastIndex(({ time }, at) => time < some[at - 1]?.time - step);
    return reset < 0 ? some : some.slice(reset);
  }

  /** Checks that each sample of a reading is whole, and had been sent by `entry`. */
  identify({ samples }: Reading<number>, entry: number): Sent[] {
    return samples.map((seen) => {
      const sent = this.sent[seen.sequence];
      check(
        sent?.data === seen.data && sent.time === seen.captureTime && sent.after < entry,
        () => `${this.is.path} shows ${JSON.stringify(seen)}, but was sent ${JSON.stringify(sent)}`,
      );
      return sent;
    });
  }
}
