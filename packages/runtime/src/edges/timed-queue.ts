import type { Cell } from '@hsdk/graph/backend';
import { DriverQueue, type TimedDriver } from './driver-queue.ts';

/** A driver of `onAnyInput` with several inputs. It notes when each sample came. */
export class TimedQueue extends DriverQueue implements TimedDriver {
  protected readonly arrivals = new Float64Array(this.spec.capacity);

  nextArrival(): number {
    return this.arrivals[this.first];
  }

  protected override put(slot: number, sample: Cell): void {
    super.put(slot, sample);
    this.arrivals[slot] = this.consumer.trigger.arrival();
  }
}

/** The anchor of `onWindow`. */
export class AnchorQueue extends TimedQueue {
  override get canFillWhileIdle(): boolean {
    return this.spec.pacing === 'live' || this.spec.backlog !== null;
  }

  arrivalAt(index: number): number {
    return this.arrivals[this.ring.slotAt(index)];
  }

  /** A live producer must not wait for a dead side input, so the oldest anchor's wait ends now. */
  override discardUnusable(): void {
    if (this.spec.pacing !== 'live' || !this.consumer.isFree) return;
    if (this.nextArrival() === Number.NEGATIVE_INFINITY) return;
    this.arrivals[this.first] = Number.NEGATIVE_INFINITY;
    this.consumer.wake();
  }
}
