/** Why a sample never reached `compute()`. */
export type DropReason =
  'overflow' | 'skipped' | 'superseded' | 'rolled' | 'unmatched' | 'expired' | 'reset' | 'unread';

/** What an input does with its samples. A `'driver'` is also an anchor or an inbox. */
export type InputKind = 'driver' | 'member' | 'history' | 'drain' | 'previous';

/** What became of the samples sent to one input. `accepted = delivered + queued + all dropped`. */
export interface InputStats {
  /** The samples that the input has taken in. */
  readonly accepted: number;
  /** Given to an activation at least once. */
  readonly delivered: number;
  /** Held, and not delivered yet. */
  readonly queued: number;
  /** The most samples that it has held at once. */
  readonly highWater: number;
  /** Side samples that came after an activation that could have used them. They are kept. */
  readonly late: number;
  /** Pushes that a full inbox refused. */
  readonly refused: number;
  /** The samples that were discarded before any activation got them, by reason. */
  readonly dropped: Readonly<Record<DropReason, number>>;
  /** The dropped or refused samples that an activation would have had. The rest were not needed. */
  readonly lost: number;
}

/** The running counts of one input. */
export class InputCounts {
  accepted = 0;
  delivered = 0;
  highWater = 0;
  late = 0;
  refused = 0;
  /** The samples that a join input dropped, and that then turned out to be needed. */
  needed = 0;
  readonly dropped: Record<DropReason, number> = {
    overflow: 0,
    skipped: 0,
    superseded: 0,
    rolled: 0,
    unmatched: 0,
    expired: 0,
    reset: 0,
    unread: 0,
  };

  constructor(private readonly kind: InputKind) {}

  snapshot(queued: number): InputStats {
    const { accepted, delivered, highWater, late, refused } = this;
    const dropped = { ...this.dropped };
    return { accepted, delivered, queued, highWater, late, refused, dropped, lost: this.lost() };
  }

  /** A history or a member needs only the samples that it picks. Other inputs need all. */
  private lost(): number {
    const { kind, dropped } = this;
    const overflow = kind === 'history' || kind === 'member' ? 0 : dropped.overflow;
    const reset = kind === 'history' ? 0 : dropped.reset;
    return this.needed + this.refused + dropped.expired + overflow + reset;
  }
}
