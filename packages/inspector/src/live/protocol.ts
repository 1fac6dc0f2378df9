import type { PlanGraph } from '@hsdk/compile';
import type { InputState, MissingReason } from '@hsdk/graph';
import type { FinalState, InputStats, OperatorStats, OutputStats, SkipReason } from '@hsdk/runtime';
import type { Percentiles } from '../timing/histogram.ts';

// What the server tells the page, as JSON. Lists are indexed by the plan's ids.

/** Each server-sent event, by name. */
export interface Events {
  readonly plan: PlanGraph;
  readonly frame: Frame;
  readonly detail: Detail;
}

/** What an operator is doing, and why. */
export interface Diagnosis {
  readonly status:
    | 'running'
    | 'lossy'
    | 'bottleneck'
    | 'disconnected'
    | 'starved'
    | 'held'
    | 'busy'
    | 'idle'
    | 'ended'
    | 'failed'
    | 'unknown';
  readonly text: string;
  readonly advice?: string;
  /** The other operator that is the cause, at the far end of a chain of waits. */
  readonly cause?: number;
}

/** An operator now. A rate is per second, and absent until it can be told. Durations cover five to ten seconds. */
export interface OperatorFrame extends OperatorStats {
  readonly rate?: number;
  /** The emits that its outputs refused. */
  readonly refused: number;
  readonly inbox?: InputStats;
  /** The share of the last two seconds that it spent in `compute()`. */
  readonly load: number;
  readonly compute?: Percentiles;
  readonly diagnosis: Diagnosis;
}

/** An input now. */
export interface InputFrame extends Omit<InputStats, 'dropped'> {
  readonly rate?: number;
  /** The counts that are not zero, by reason. */
  readonly dropped: Readonly<Record<string, number>>;
  readonly wait?: Percentiles;
  readonly latency?: Percentiles;
}

/** An output now. */
export interface OutputFrame extends OutputStats {
  readonly rate?: number;
}

/** A diagnostic, as text. */
export interface Problem {
  readonly severity: 'warning' | 'error';
  readonly operator?: number;
  readonly text: string;
}

/** The whole run at one moment. */
export interface Frame {
  /** Only the page says `'unknown'`, of a run that it no longer hears from. */
  readonly state: 'running' | FinalState | 'unknown';
  readonly elapsedMs: number;
  readonly lost: number;
  readonly notNeeded: number;
  readonly operators: readonly OperatorFrame[];
  readonly inputs: readonly InputFrame[];
  readonly outputs: readonly OutputFrame[];
  readonly problems: readonly Problem[];
}

/** What a candidate found on one input. Sequences and times are of the first and last sample. */
export interface InputPick {
  readonly state: InputState;
  readonly reason?: MissingReason;
  readonly count: number;
  readonly sequences: readonly [number, number];
  readonly times: readonly [number, number];
}

/** One candidate, run or not. */
export interface JournalEntry {
  readonly number: number;
  readonly time: number;
  readonly outcome: 'ran' | 'degraded' | 'failed' | SkipReason;
  readonly computeNs: number;
  readonly picks: readonly InputPick[];
}

/** A tensor as a small picture, in rows of grey or RGB bytes. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly channels: 1 | 3;
  readonly base64: string;
}

/** What the page shows of one sample. */
export interface SampleSummary {
  readonly captureTime: number;
  readonly sequence: number;
  /** Its first few numbers, by their place in it. */
  readonly numbers: readonly (readonly [string, number])[];
  /** Left out downstream of a sensitive parameter. */
  readonly text?: string;
  readonly image?: Thumbnail;
}

/** What an output has carried lately. */
export interface Preview extends Pick<SampleSummary, 'text' | 'image'> {
  readonly output: number;
  /** How many samples have followed the one that the text and the picture are of. */
  readonly behind: number;
  /** Capture times, in order, and one series of that length for each number. */
  readonly times: readonly number[];
  readonly series: readonly (readonly [string, readonly (number | null)[]])[];
}

/** The selected operator, more closely. */
export interface Detail {
  readonly operator: number;
  readonly entries: readonly JournalEntry[];
  /** For each of its inputs, the capture times of the latest samples sent to it. */
  readonly arrivals: readonly (readonly number[])[];
  readonly previews: readonly Preview[];
}

/** A new value for a parameter, as it was typed. */
export interface Edit {
  readonly operator: number;
  readonly name: string;
  readonly text: string;
}
