import type { Result } from '@hsdk/diagnostics';
import { Gate } from '../activation/gate.ts';
import { DriverQueue } from './driver-queue.ts';
import type { InputStats } from './tally.ts';

/**
 * The input of a direct hand-off. Its first sample sits in the very wrapper that `receiveData()`
 * returns, so a chain that keeps up never touches a ring. Only a backlog goes into the ring, behind
 * that sample. Each sample makes one activation, so their count gives deliveries and sequences.
 */
export class DirectQueue extends DriverQueue {
  /** The samples held, the first included; -1 once abandoned. */
  private count = 0;
  private time = Number.NaN;

  override accept(value: unknown): void {
    if (this.count === 0) {
      this.store.result.value = value;
      this.time = this.sender.time;
      this.count = 1;
      this.node.segment.poke();
    } else {
      this.acceptBehind(value);
    }
  }

  override hasRoom(): boolean {
    return this.count <= this.limit;
  }

  override canAccept(): boolean {
    return this.count < this.spec.depth;
  }

  override hasNext(): boolean {
    return this.count > 0;
  }

  override nextTime(): number {
    return this.time;
  }

  override pickNext(): void {}

  override deliver(): void {}

  override consume(): void {
    if (--this.count !== 0 || this.watched) this.advance();
  }

  override receiveData(): Result<unknown> {
    return this.node.gate & Gate.Readable ? this.store.result : this.unselected();
  }

  override abandon(): void {
    if (this.count > 0 && !this.hasPick()) this.tally.dropped.unread++;
    this.count = -1;
    super.abandon();
    // The first sample is not in the ring, so letting go of it has told nobody.
    if (this.watched && !this.closed) this.announceRoom();
  }

  override stats(): InputStats {
    const accepted = this.sender.emitted;
    const queued = Math.max(0, this.count - Number(this.hasPick()));
    const highWater = Math.max(this.tally.highWater, Math.min(accepted, 1));
    return {
      ...this.tally.snapshot(queued),
      accepted,
      highWater,
      delivered: this.node.activations,
    };
  }

  protected override hasPick(): boolean {
    return (this.node.gate & Gate.Readable) !== 0;
  }

  protected override borrowPick(): unknown {
    return this.store.result.value;
  }

  override pickTime(): number {
    return this.time;
  }

  override pickSequence(): number {
    return this.node.activations - 1;
  }

  private acceptBehind(value: unknown): void {
    const { tally } = this;
    if (this.count < 0) {
      tally.dropped.unread++;
    } else {
      this.append(value);
      tally.highWater = Math.max(tally.highWater, ++this.count);
    }
  }

  private advance(): void {
    if (this.count > 0) {
      this.store.result.value = this.store.get(this.ring.slotAt(0));
      this.time = this.ring.timeAt(0);
      this.removeFirst(1);
      this.node.wake();
    }
    if (this.watched) this.announceRoom();
  }
}
