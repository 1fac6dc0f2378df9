/**
 * The state of an operator, as bits of one number: 0 means free to run, and exactly `Active` means
 * that nothing unusual happened in `compute()`. So each end of the hot path makes one comparison.
 */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Gate {
  /** Its inputs may be read. */
  Readable = 1,
  /** Its outputs may be written. */
  Writable = 2,
  Active = Readable | Writable,
  /** A callback's promise has not settled. */
  Pending = 4,
  /** An emit failed in this callback. */
  Refused = 8,
  /** It takes no more candidates, and `finish` is next. */
  Ending = 16,
  Finished = 32,
  /** It is starting or restarting. */
  Paused = 64,
  /** The run admits no more callbacks. */
  Halted = 128,
}
