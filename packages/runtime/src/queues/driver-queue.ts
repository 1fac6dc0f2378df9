import { InputQueue } from './input-queue.ts';
import type { DropReason } from './tally.ts';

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

/** A driver's samples, in order of arrival. */
export class DriverQueue extends InputQueue implements Driver {
  accept(value: unknown): void {
    if (!this.admit()) return;
    this.append(value);
    this.node.segment.poke();
    this.node.noteArrival();
  }

  hasNext(): boolean {
    return this.ring.size !== 0;
  }

  nextTime(): number {
    return this.ring.timeAt(0);
  }

  pickNext(): void {
    this.picked = this.ring.slotAt(0);
    this.use(this.picked);
  }

  deliver(): void {
    this.markDelivered(this.picked);
  }

  consume(reason: DropReason): void {
    this.unpick();
    this.drop(0, reason);
    if (this.ring.size !== 0) this.node.wake();
  }
}

/** A driver of `onWindow` or of `onAnyInput` with several inputs. */
export class TimedDriverQueue extends DriverQueue implements TimedDriver {
  private readonly arrivals = new Float64Array(this.spec.capacity);

  nextArrival(): number {
    return this.arrivals[this.ring.slotAt(0)];
  }

  protected override append(value: unknown): number {
    const slot = super.append(value);
    this.arrivals[slot] = this.node.trigger.arrival();
    return slot;
  }
}
