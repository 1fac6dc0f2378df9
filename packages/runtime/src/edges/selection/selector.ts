import type { SampleRing } from '../storage/sample-ring.ts';

/** What a selector looks at, and where it leaves its answer. Times are fields, never boxed. */
export class Search {
  /** The candidate's reference time. */
  time = Number.NaN;
  /** The previous candidate's time, or `time` if there was none or it was later. */
  from = Number.NaN;
  /** The picked samples are those from index `first` up to, and not including, `end`. */
  first = 0;
  end = 0;
  /**
   * A further sample captured in this inclusive span could have changed the answer. It is counted from
   * `time`: after 104 days a time plus a nanosecond rounds, where the difference of two times does not.
   */
  lowest = Number.NaN;
  highest = Number.NaN;

  constructor(readonly ring: SampleRing) {}
}

/** Picks from a history. */
export interface Selector {
  /** Whether it picks a batch. */
  readonly batches: boolean;
  /** How many samples after the reference time `onWindow` waits for. */
  readonly lookahead: number;
  /** Searches, and says whether it found its pick. */
  find(search: Search): boolean;
  /** The index of the first sample that this candidate, or a later one, could pick. */
  firstUseful(search: Search): number;
}
