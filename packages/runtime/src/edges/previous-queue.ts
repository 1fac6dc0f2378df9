import type { Result } from '@hsdk/diagnostics';
import type { InputState, MissingReason } from '@hsdk/graph';
import { DriverQueue } from './driver-queue.ts';
import type { Consumer } from './edge.ts';
import type { Fallback } from './fallback.ts';
import type { DropReason } from './input-counts.ts';
import type { QueueSpec } from './input-queue.ts';
import type { Store } from './storage/store.ts';

/** An input with `previous`. It gives its initial value, and then each sample to one activation. */
export class PreviousQueue extends DriverQueue {
  /** Whether a sample was lost, after which no activation would get the right one. */
  hasOverflowed = false;
  private isInitial = true;
  private isInitialPicked = false;
  private restartsSeen = 0;

  /** `restarts` counts, by input, the restarts of the operators in its loop. Any thread may add to it. */
  constructor(
    consumer: Consumer,
    store: Store,
    spec: QueueSpec,
    private readonly initial: Fallback | undefined,
    private readonly restarts: Int32Array,
  ) {
    super(consumer, store, spec, 'previous');
  }

  /** Whether it has something for the next activation. */
  get isReady(): boolean {
    return this.count > 0 || this.isInitial;
  }

  /** Whether the next activation simply gets the next sample. */
  get isRoutine(): boolean {
    return this.count > 0 && !this.isInitial && !this.hasOverflowed && !this.hasRestarted;
  }

  override get state(): InputState {
    return this.isInitialPicked ? 'defaulted' : super.state;
  }

  override get reason(): MissingReason | undefined {
    return this.isInitialPicked ? 'NeverSeen' : undefined;
  }

  /** Goes back to the initial value if an operator of the loop has restarted, and says whether one has. */
  beginAgain(): boolean {
    if (!this.hasRestarted) return false;
    this.restartsSeen = this.restarts[this.input];
    this.isInitial = true;
    while (this.count > 0) this.dropOldest('superseded');
    return true;
  }

  override pickNext(): void {
    if (this.hasRestarted) this.beginAgain();
    if (this.isInitial) this.isInitialPicked = true;
    else this.picked = this.first;
  }

  override deliver(): void {
    if (this.isInitial) this.isInitial = false;
    else super.deliver();
  }

  /** Picks and delivers in one call, for a chain. It must be routine. */
  deliverNext(): void {
    this.picked = this.first;
    this.delivered = 1;
    this.counts.delivered++;
  }

  /** Ends the candidate's hold. One that did not run leaves what was picked to the next. */
  release(): void {
    if (this.delivered === 1) this.consume('skipped');
    else this.unpick();
  }

  override miss(count: number, earliest: number, latest: number): void {
    this.hasOverflowed ||= this.count >= 0;
    super.miss(count, earliest, latest);
  }

  override evict(): void {
    this.hasOverflowed = true;
    super.evict();
  }

  protected override get evictionReason(): DropReason {
    return 'overflow';
  }

  protected override withoutPick(): Result<unknown> {
    if (!this.isInitialPicked) return this.unselected();
    return this.initial?.() ?? this.empty();
  }

  private get hasRestarted(): boolean {
    return this.restarts[this.input] !== this.restartsSeen;
  }

  private unpick(): void {
    if (this.closed) this.consumer.wake();
    this.isInitialPicked = false;
    this.picked = -1;
    this.store.endLoans();
  }
}
