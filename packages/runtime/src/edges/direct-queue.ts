import { type Result, ReusableSuccess } from '@hsdk/diagnostics';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import type { Driver } from './driver-queue.ts';
import { FifoQueue } from './fifo-queue.ts';
import type { FixedStore } from './storage/fixed-store.ts';
import type { InputStats } from './tally.ts';

// V8 folds a module's own constants, but loads an imported one afresh each time.
const Fresh = ReusableSuccess;

/**
 * The input of a direct hand-off. Each sample makes one activation, so it counts nothing itself: the
 * two operators' counts give arrivals, deliveries and sequences.
 */
export abstract class DirectQueue extends FifoQueue implements Driver {
  accept(value: unknown): void {
    const slot = this.count === 0 ? this.admitFirst() : this.admitBehind();
    if (slot >= 0) this.store.put(slot, value);
  }

  pickNext(): void {}

  deliver(): void {}

  consume(): void {
    if (--this.count !== 0 || this.watched) this.advance();
  }

  override pickSequence(): number {
    return this.node.activations - 1;
  }

  stats(): InputStats {
    return { ...this.snapshot(this.sender.emitted), delivered: this.node.activations };
  }

  protected override hasPick(): boolean {
    return (this.node.gate & Gate.Readable) !== 0;
  }

  protected isFirstDelivered(): boolean {
    return this.hasPick();
  }

  protected override admitFirst(): number {
    this.time = this.sender.time;
    this.count = 1;
    // In its producer's segment, its step is among those that follow.
    const { segment } = this.node;
    if (segment !== (this.spec.producer as Node).segment) segment.poke();
    return this.first;
  }

  protected override advance(): void {
    if (this.count > 0) this.node.wake();
    super.advance();
  }
}

/** One for tensors, which stay in the store, and whose loans end with the activation. */
export class DirectTensorQueue extends DirectQueue {
  override consume(): void {
    this.store.endLoans();
    this.removeFirst();
  }

  override receiveData(): Result<unknown> {
    return this.node.gate & Gate.Readable ? this.store.receive(this.first) : this.unselected();
  }

  protected override borrowPick(): unknown {
    return this.store.borrow(this.first);
  }
}

/**
 * One for values that need neither copying nor counting. The first sits in the very wrapper
 * that `receiveData()` returns.
 */
export class DirectValueQueue extends DirectQueue {
  private readonly result: ReusableSuccess<unknown> = this.store.result;

  override accept(value: unknown): void {
    if (this.count === 0) {
      this.result.value = value;
      this.admitFirst();
    } else {
      super.accept(value);
    }
  }

  override receiveData(): Result<unknown> {
    return this.node.gate & Gate.Readable ? this.result : this.unselected();
  }

  protected override borrowPick(): unknown {
    return this.result.value;
  }

  protected override advance(): void {
    super.advance();
    if (this.count === 0) return;
    this.result.value = this.store.get(this.first);
    this.store.clear(this.first);
  }
}

/** One for structs and arrays. The first is copied field by field, into an object that stays. */
export class DirectFixedQueue extends DirectQueue {
  private readonly held = (this.store as FixedStore).scratch;
  private readonly copyInto = (this.store as FixedStore).codec.copyInto;
  private readonly clone = (this.store as FixedStore).codec.clone;

  override accept(value: unknown): void {
    if (this.count === 0) {
      this.copyInto(value, this.held);
      this.admitFirst();
    } else {
      super.accept(value);
    }
  }

  /** In a wrapper of its own: where this is inlined, V8 then makes neither that nor the value. */
  override receiveData(): Result<unknown> {
    return this.node.gate & Gate.Readable ? new Fresh(this.clone(this.held)) : this.unselected();
  }

  protected override borrowPick(): unknown {
    return this.held;
  }

  protected override advance(): void {
    super.advance();
    if (this.count > 0) this.store.borrow(this.first);
  }
}
