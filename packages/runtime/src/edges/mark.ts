/** What a side input notes about each sample. */
// biome-ignore lint/suspicious/noConstEnum: the hot path needs these inlined as literals
export const enum Mark {
  /** The lowest bit, which `SampleRing.countMarked` adds up. */
  Delivered = 1,
  /** An activation is reading it. */
  InUse = 2,
  /** It is still to make a candidate of its own. */
  ToFire = 4,
  /** A clock reset came while it could not be dropped. */
  Reset = 8,
  /** A newer sample of the same capture time was dropped while this one had to stay. */
  NewerDropped = 16,
  /** Its own candidate did not run, for this reason. */
  Skipped = 32,
  Expired = 64,
}
