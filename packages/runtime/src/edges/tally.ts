const dropReasons = [
  'overflow',
  'skipped',
  'superseded',
  'rolled',
  'unmatched',
  'expired',
  'reset',
  'unread',
] as const;

/** Why a sample never reached `compute()`. */
export type DropReason = (typeof dropReasons)[number];

/** What became of the samples sent to one input. `accepted = delivered + queued + all dropped`. */
export interface InputStats {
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
  readonly dropped: Readonly<Record<DropReason, number>>;
}

/** The running counts of one input. */
export class Tally {
  accepted = 0;
  delivered = 0;
  highWater = 0;
  late = 0;
  refused = 0;
  readonly dropped = Object.fromEntries(dropReasons.map((reason) => [reason, 0])) as Record<
    DropReason,
    number
  >;

  snapshot(queued: number): InputStats {
    const { accepted, delivered, highWater, late, refused } = this;
    return { accepted, delivered, queued, highWater, late, refused, dropped: { ...this.dropped } };
  }
}
