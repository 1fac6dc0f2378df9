import { FifoQueue } from './fifo-queue.ts';
import type { InputQueue } from './input-queue.ts';
import type { DropReason, InputStats } from './tally.ts';

/** An input whose samples make candidates, as its trigger sees it. */
export interface Driver extends InputQueue {
  /** Whether a sample is waiting to make a candidate. */
  hasNext(): boolean;
  /** The capture time of that sample. */
  nextTime(): number;
  /** Picks that sample for the candidate. */
  pickNext(): void;
  /** Counts the picked sample as delivered. */
  deliver(): void;
  /** Lets go of the picked sample. `reason` applies if it was not delivered. */
  consume(reason: DropReason): void;
}

/** A driver that knows when each of its samples came. */
export interface TimedDriver extends Driver {
  /** What the trigger's `arrival()` gave for the next sample. */
  nextArrival(): number;
}

/** A driver's samples, each of which is counted as it comes and goes. */
export class DriverQueue extends FifoQueue implements Driver {
  /** 1 while the first sample has been delivered and is still held. */
  private delivered = 0;

  accept(value: unknown): void {
    this.tally.accepted++;
    const slot = this.count === 0 ? this.admitFirst() : this.admitBehind();
    if (slot < 0) return;
    this.put(slot, value);
    this.node.segment.poke();
    this.node.noteArrival();
  }

  pickNext(): void {
    this.picked = this.first;
  }

  deliver(): void {
    this.delivered = 1;
    this.tally.delivered++;
  }

  consume(reason: DropReason): void {
    if (this.delivered === 0) this.tally.dropped[reason]++;
    this.delivered = 0;
    this.picked = -1;
    this.store.endLoans();
    this.removeFirst();
    if (this.count > 0) this.node.wake();
  }

  stats(): InputStats {
    return this.snapshot(this.tally.accepted);
  }

  protected put(slot: number, value: unknown): void {
    this.store.put(slot, value);
  }

  protected isFirstDelivered(): boolean {
    return this.delivered === 1;
  }
}

/** A driver of `onWindow` or of `onAnyInput` with several inputs. */
export class TimedDriverQueue extends DriverQueue implements TimedDriver {
  private readonly arrivals = new Float64Array(this.spec.capacity);

  nextArrival(): number {
    return this.arrivals[this.first];
  }

  protected override put(slot: number, value: unknown): void {
    super.put(slot, value);
    this.arrivals[slot] = this.node.trigger.arrival();
  }
}
