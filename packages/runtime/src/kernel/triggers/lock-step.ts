import type { DropReason } from '../../edges/input-counts.ts';
import type { InputQueue } from '../../edges/input-queue.ts';
import type { PreviousQueue } from '../../edges/previous-queue.ts';
import { Trigger, type Triggered } from './trigger.ts';

/** Holds back each candidate of another trigger until a `previous` input has a sample for it. */
export class LockStep extends Trigger {
  private isDue = false;

  constructor(
    operator: Triggered,
    private readonly inner: Trigger,
    private readonly queue: PreviousQueue,
  ) {
    super(operator);
  }

  override get declared(): Trigger {
    return this.inner.declared;
  }

  override get awaitedPrevious(): PreviousQueue | undefined {
    const { inner, queue } = this;
    return (
      inner.awaitedPrevious ?? (this.isDue && !queue.isReady && !queue.closed ? queue : undefined)
    );
  }

  hasCandidate(): boolean {
    const { queue } = this;
    this.isDue = this.inner.hasCandidate();
    if (!this.isDue || !queue.isReady) return false;
    return !queue.hasOverflowed || this.reportOverflow();
  }

  take(): void {
    this.inner.take();
    this.queue.pickNext();
  }

  override deliver(): void {
    this.inner.deliver();
    this.queue.deliver();
  }

  settle(reason: DropReason): void {
    this.isDue = false;
    this.inner.settle(reason);
    this.queue.release();
  }

  exhausted(): boolean {
    return this.inner.exhausted() || (this.queue.closed && !this.queue.isReady);
  }

  nextTime(): number {
    return this.inner.nextTime();
  }

  override awaited(): InputQueue[][] {
    const groups = this.inner.awaited();
    return this.queue.isReady ? groups : [...groups, [this.queue]];
  }

  override tickNow(): void {
    this.inner.tickNow();
  }

  override requestLastTick(): boolean {
    return this.inner.requestLastTick();
  }

  override countWaiting(most: number): number {
    return this.inner.countWaiting(most);
  }

  override trim(): void {
    this.inner.trim();
  }

  override arrival(): number {
    return this.inner.arrival();
  }

  override start(): void {
    this.inner.start();
  }

  override cancel(): void {
    this.isDue = false;
    this.inner.cancel();
  }

  /** Not reported as it happens, since that is in the middle of an emit. */
  private reportOverflow(): false {
    const { consumer, spec } = this.queue;
    const message = `${spec.path} takes one sample for each activation of ${this.operator.path}, but more than ${spec.depth} were waiting.`;
    const init = { source: { input: spec.id }, provided: spec.depth, detail: { message } };
    consumer.reportWith('TEMPORAL_FEEDBACK_OVERFLOW', init);
    return false;
  }
}
