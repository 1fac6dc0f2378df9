import type { InputState, MissingReason } from '@hsdk/graph';

// The numbers in this file are written to recordings, so they never change. docs/reference/recording-format.md
// gives each entry's body.

/** What an entry of the schedule says, about an operator or an output. */
export const Tag = {
  Sample: 1,
  Began: 2,
  Emitted: 3,
  Refused: 4,
  ClockRead: 5,
  Ended: 6,
  Param: 7,
  Restarting: 8,
  Restarted: 9,
  Epoch: 10,
  Pushed: 11,
  Layout: 12,
  Incomplete: 13,
  Resumed: 14,
  Save: 15,
} as const;

/** An entry begins with its tag (u8), its subject's id (u16) and the length of its body (u32). */
export const HEAD_BYTES = 7;
/** The body of a `Sample`, and the start of a `Pushed`: its capture time, and the clock's reading. */
export const SAMPLE_BYTES = 16;
/** What begins a `Began` or an `Emitted`: a time, and its flags or form. */
export const MOMENT_BYTES = 9;
/** One input of a `Began`, before its sequences: state, reason, count and `from`. */
export const SELECTION_BYTES = 14;

/** The flags of a `Began`. */
export const Began = { Finish: 1, Degraded: 2, Stopping: 4, CutShort: 8 } as const;
/** The flags of an `Ended`. */
export const Ended = { Failed: 1, Interrupted: 2 } as const;

/** The body of a `Resumed`: whether it goes straight on from the segment before. */
export const Resumed = { Whole: 0, AfterLoss: 1 } as const;

// As records, so that a new state or reason does not compile until it has a number.
const stateNumbers: Record<InputState, number> = {
  notSelected: 0,
  selected: 1,
  reused: 2,
  defaulted: 3,
  absent: 4,
};
const reasonNumbers: Record<MissingReason, number> = {
  NeverSeen: 1,
  TooStale: 2,
  NoMatch: 3,
  WindowTimeout: 4,
  HistoryTooShort: 5,
  EndOfStream: 6,
  NotConnected: 7,
};

function byNumber<Name extends string>(numbers: Record<Name, number>): Name[] {
  const names: Name[] = [];
  for (const name in numbers) names[numbers[name]] = name;
  return names;
}

export const states: readonly InputState[] = byNumber(stateNumbers);
export const reasons: readonly (MissingReason | undefined)[] = Array.from(byNumber(reasonNumbers));

/** The failures of an emit that depend on its receivers. Any other comes again by itself in a replay. */
export const refusals = ['Backpressured', 'Closed', 'CodecError', 'Other'] as const;

/** An entry of the whole run, whose body is one byte. */
export function runEntry(tag: number, byte = 0): Uint8Array {
  return Uint8Array.of(tag, 0, 0, 1, 0, 0, 0, byte);
}

/** Walks over entries, and is each of them in turn. */
export class EntryCursor {
  tag = 0;
  subject = 0;
  /** Where the body begins and ends. */
  at = 0;
  end: number;
  readonly view: DataView;

  constructor(
    readonly bytes: Uint8Array,
    start = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.end = start;
  }

  /** Whether the bytes hold another entry, with all of its body. */
  hasWholeNext(): boolean {
    const left = this.bytes.length - this.end - HEAD_BYTES;
    return left >= 0 && this.view.getUint32(this.end + 3, true) <= left;
  }

  /** Moves to the next entry, if one begins before `limit`. */
  next(limit: number = this.bytes.length): boolean {
    const { view, end } = this;
    if (end >= limit) return false;
    this.tag = view.getUint8(end);
    this.subject = view.getUint16(end + 1, true);
    this.at = end + HEAD_BYTES;
    this.end = this.at + view.getUint32(end + 3, true);
    return true;
  }

  u8(offset: number): number {
    return this.view.getUint8(this.at + offset);
  }

  u32(offset: number): number {
    return this.view.getUint32(this.at + offset, true);
  }

  f64(offset: number): number {
    return this.view.getFloat64(this.at + offset, true);
  }

  i64(offset: number): bigint {
    return this.view.getBigInt64(this.at + offset, true);
  }

  /** The body from `offset` on, without a copy. */
  rest(offset: number): Uint8Array {
    return this.bytes.subarray(this.at + offset, this.end);
  }
}
