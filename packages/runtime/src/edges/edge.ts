import type { DiagnosticInit, Token } from '@hsdk/diagnostics';
import type { Cell } from '@hsdk/graph/backend';
import type { EncodedValue } from './storage/encoded-value.ts';

/**
 * A flow, as its output sees it. It carries samples and the end of the stream forward, and room
 * backward. An input's queue is one, and so is a ring to another thread.
 */
export interface Edge {
  /** The id of the input that it leads to. */
  readonly input: number;
  /** Whether a sample may be given to it as an `EncodedValue`. */
  readonly takesBytes?: boolean;
  /** Room to encode the next sample in, which it then takes without a copy. */
  readonly draft?: EncodedValue;
  /** Whether the producer may begin an activation at once. */
  hasRoom(): boolean;
  /** Whether it holds its producer back, given the latest decision on a full input. */
  holds(): boolean;
  /** Whether it can take one more sample now, which an output that refuses asks at each emit. */
  canAccept(): boolean;
  /** Asks it to wake its producer when it next has more room. */
  awaitRoom(): void;
  /** Takes a copy of a checked sample. A tensor is given as its slot. */
  accept(sample: Cell): void;
  /** Ends the stream. */
  close(): void;
}

/** What feeds a queue: an output, a ring from another thread, or an inbox. */
export interface Producer {
  /** Called when the queue has more room. */
  wake(): void;
  /** Only for a producer on another thread: moves what it has sent into the queue. */
  pull?(): void;
}

/** A reference time. It is a field of an object, since V8 allocates a double to pass it in a call. */
export class Moment {
  time = Number.NaN;
}

/** All that a queue knows of the operator that reads it. */
export interface Consumer {
  /** The time of its present candidate, or else of its last. */
  readonly moment: Moment;
  readonly resetAfterNs: number;
  readonly state: {
    /** Whether its inputs may be read. */
    readonly isReading: boolean;
    /** Whether a callback is running, or its promise has not settled. */
    readonly isBusy: boolean;
  };
  /** Whether it is neither busy, restarting, held by a full queue, nor waiting for feedback. */
  readonly isFree: boolean;
  /** Whether it has a candidate that only waits for the operators upstream to run first. */
  readonly isDue: boolean;
  /** Whether its last candidate was skipped. */
  readonly isSkipping: boolean;
  readonly trigger: {
    nextTime(): number;
    countWaiting(most: number): number;
    arrival(): number;
  };
  wake(): void;
  noteArrival(): void;
  reportWith(token: Token, init: DiagnosticInit): void;
}
