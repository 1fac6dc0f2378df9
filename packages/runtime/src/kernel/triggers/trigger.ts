import type { Moment } from '../../edges/edge.ts';
import type { DropReason } from '../../edges/input-counts.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { PreviousQueue } from '../../edges/previous-queue.ts';
import type { RunClock } from '../../time/run-clock.ts';

/** What a trigger knows of its operator. */
export interface Triggered {
  readonly path: string;
  readonly plan: { readonly id: number };
  readonly moment: Moment;
  readonly clock: RunClock;
  readonly host: { readonly status: { readonly stopping: boolean } };
  wake(): void;
}

/** Makes one operator's candidates, and says when there will be no more. */
export abstract class Trigger {
  /** The ticks that came due while an earlier one was waiting. */
  missedTicks = 0;
  protected readonly moment: Moment;

  constructor(protected readonly operator: Triggered) {
    this.moment = operator.moment;
  }

  /** The trigger that the contract names. Another may stand in front of it, to keep a loop in lock-step. */
  get declared(): Trigger {
    return this;
  }

  /** The `previous` input whose sample is all that a candidate waits for. */
  get awaitedPrevious(): PreviousQueue | undefined {
    return undefined;
  }

  /** Has a watchdog give its last tick at once, because a drain is about to be cut short. */
  tickNow(): void {}

  /** A drain is ending its source. True if it needs one more candidate first, and then ends by itself. */
  requestLastTick(): boolean {
    return false;
  }

  /** Whether a candidate can be settled now. If not, it sees to it that the operator is woken. */
  abstract hasCandidate(): boolean;

  /** Makes that candidate the present one: sets the operator's time, and picks its drivers. */
  abstract take(): void;

  /** Counts the drivers' samples as delivered. */
  deliver(): void {}

  /** Ends the present candidate. `reason` applies to driver samples that were not delivered. */
  abstract settle(reason: DropReason): void;

  /** Whether no candidate will ever come again. */
  abstract exhausted(): boolean;

  /** The time of the waiting candidate or of the next tick; NaN if there is neither. */
  abstract nextTime(): number;

  /** The inputs that it waits for, in groups. There is no candidate until one input of each group has a sample. */
  awaited(): InputQueue[][] {
    return [];
  }

  /** How many complete sets, or anchors whose wait is over, are queued; counted no further than `most`. */
  countWaiting(_most: number): number {
    return 0;
  }

  /** Drops the candidates that `dropOldest` flows hold beyond their backlog. */
  trim(): void {}

  /** Marks the moment at which a driver's sample arrives, for triggers that care. */
  arrival(): number {
    return 0;
  }

  /** Begins, once every operator has started. */
  start(): void {}

  /** Withdraws its timers, because the operator has finished or is being restarted. */
  cancel(): void {}
}
