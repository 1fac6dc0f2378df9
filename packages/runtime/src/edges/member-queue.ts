import { reportTimeJump } from '../diagnose/stream-reports.ts';
import type { OnAligned } from '../kernel/triggers/on-aligned.ts';
import { DriverQueue } from './driver-queue.ts';

/** A member of `onAligned`. Unlike another driver, it gives up samples that find no partner. */
export class MemberQueue extends DriverQueue {
  /** The capture time of the latest arrival. */
  lastTime = Number.NaN;

  override get yields(): boolean {
    return true;
  }

  override accept(value: unknown): void {
    const { time } = this.sender;
    if (time < this.lastTime - this.node.resetAfterNs) this.reset();
    this.lastTime = time;
    if (this.count === 0 && (this.node.trigger as OnAligned).isHopeless(this)) {
      this.tally.accepted++;
      this.tally.dropped.unmatched++;
      this.node.noteArrival();
    } else {
      super.accept(value);
    }
  }

  dropUnmatched(): void {
    this.dropFirst('unmatched');
  }

  private reset(): void {
    if (this.count < 0) return;
    reportTimeJump(this, this.lastTime - this.sender.time);
    this.dropWaiting('reset');
  }
}
