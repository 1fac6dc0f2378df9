/** What one end of a topic has done. */
export interface TopicStats {
  readonly uri: string;
  /** Whether frames can flow at this moment. */
  readonly linked: boolean;
  /** The samples sent, or handed on. */
  readonly samples: number;
  /** Skipped sequence numbers: samples that never came. */
  readonly missed: number;
  /** Samples that came, and that a `dropOldest` import gave up for newer ones. */
  readonly overflow: number;
  /** Samples that came twice. The second copy was discarded. */
  readonly repeated: number;
  /** Samples handed on that an earlier run of this subscriber may have had too. */
  readonly redelivered: number;
  /** Frames and samples that were malformed or too large. */
  readonly refused: number;
  /** How often the link broke. */
  readonly breaks: number;
}
