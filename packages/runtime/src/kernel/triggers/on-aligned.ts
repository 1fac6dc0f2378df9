import type { Alignment } from '../../edges/alignment.ts';
import type { DropReason } from '../../edges/input-counts.ts';
import type { MemberQueue } from '../../edges/member-queue.ts';
import { Trigger, type Triggered } from './trigger.ts';

/** A candidate whenever the first samples of all members lie within one window. */
export class OnAligned extends Trigger {
  private readonly members: readonly MemberQueue[];
  /** How many sets its `dropOldest` members keep; 0 if their depths alone decide. */
  private readonly backlog: number;

  constructor(
    operator: Triggered,
    private readonly alignment: Alignment,
  ) {
    super(operator);
    this.members = alignment.members;
    const backlogs = this.members.map(({ spec }) => (spec.dropsOldest && spec.backlog) || 0);
    this.backlog = Math.max(...backlogs);
  }

  hasCandidate(): boolean {
    this.trim();
    if (!this.alignment.reportLoss()) return this.alignment.discardUnmatched(false);
    // The report may have failed the run.
    this.operator.wake();
    return false;
  }

  take(): void {
    const { members } = this;
    this.moment.time = this.alignment.highest;
    for (let index = 0; index < members.length; index++) members[index].pickNext();
  }

  override deliver(): void {
    const { members } = this;
    for (let index = 0; index < members.length; index++) members[index].deliver();
  }

  settle(reason: DropReason): void {
    const { members } = this;
    for (let index = 0; index < members.length; index++) members[index].consume(reason);
  }

  exhausted(): boolean {
    const { members } = this;
    for (let index = 0; index < members.length; index++) {
      if (members[index].closed && !members[index].hasNext()) return true;
    }
    return false;
  }

  nextTime(): number {
    const { alignment } = this;
    return !alignment.isUndecided && alignment.countSets(1) > 0 ? alignment.highest : Number.NaN;
  }

  /** With no member empty, it waits to tell an outlier from a gap, which a sample on any may do. */
  override awaited(): MemberQueue[][] {
    const empty = this.members.filter((member) => !member.hasNext());
    if (empty.length > 0) return empty.map((member) => [member]);
    return this.alignment.isUndecided ? [this.members.filter(({ closed }) => !closed)] : [];
  }

  override countWaiting(most: number): number {
    return this.alignment.countSets(most);
  }

  override trim(): void {
    if (this.backlog > 0) this.alignment.trimTo(this.backlog);
  }
}
