import { hasPendingWork, type PendingWork } from '@hsdk/graph/add-on';
import type { TimedDriver } from '../../edges/driver-queue.ts';
import type { DropReason } from '../../edges/input-counts.ts';
import { OnAnyInput } from './on-any-input.ts';
import type { Triggered } from './trigger.ts';

/** As `OnAnyInput`, but the operator's own pending work comes first, and takes no sample. */
export class OnPendingWork extends OnAnyInput {
  private tookWork = false;

  constructor(
    operator: Triggered,
    drivers: readonly TimedDriver[],
    private readonly work: PendingWork,
  ) {
    super(operator, drivers);
  }

  override hasCandidate(): boolean {
    return super.hasCandidate() || this.hasWork();
  }

  override take(): void {
    this.tookWork = this.hasWork();
    if (!this.tookWork) super.take();
  }

  override deliver(): void {
    if (!this.tookWork) super.deliver();
  }

  override settle(reason: DropReason): void {
    if (this.tookWork) this.operator.wake();
    else super.settle(reason);
  }

  override exhausted(): boolean {
    return super.exhausted() && !this.hasWork();
  }

  override nextTime(): number {
    return this.hasWork() ? this.moment.time : super.nextTime();
  }

  private hasWork(): boolean {
    return this.work[hasPendingWork](super.exhausted());
  }
}
