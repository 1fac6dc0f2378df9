import type { DropReason } from '../../edges/tally.ts';
import type { Node } from '../node.ts';

/** Makes one operator's candidates, and says when there will be no more. */
export abstract class Trigger {
  constructor(protected readonly node: Node) {}

  /** Whether candidates wait for the side inputs to catch up. */
  get waitsForSides(): boolean {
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

  /** Marks the moment at which a driver's sample arrives, for triggers that care. */
  arrival(): number {
    return 0;
  }

  /** Begins, once every operator has started. */
  start(): void {}

  /** Withdraws its timers, because the operator has finished or is being restarted. */
  cancel(): void {}
}
