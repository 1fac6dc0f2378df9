import { RuntimeError } from '@hsdk/diagnostics';
import type { Batch, Time } from '@hsdk/graph';
import type { SampleRing } from './storage/sample-ring.ts';
import type { Store } from './storage/store.ts';

/** A view of some of a queue's samples, refilled for each activation. */
export class SampleBatch implements Batch<unknown> {
  length = 0;
  from = Number.NaN;
  readonly slots: Int32Array;

  constructor(
    private readonly ring: SampleRing,
    private readonly store: Store,
    capacity: number,
  ) {
    this.slots = new Int32Array(capacity);
  }

  at(index: number): unknown {
    return this.store.get(this.slot(index));
  }

  borrow(index: number): unknown {
    return this.store.borrow(this.slot(index));
  }

  captureTime(index: number): Time {
    return this.ring.times[this.slot(index)];
  }

  sequence(index: number): number {
    return this.ring.sequences[this.slot(index)];
  }

  *[Symbol.iterator](): Iterator<unknown> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  private slot(index: number): number {
    const at = index < 0 ? index + this.length : index;
    return at >>> 0 === at && at < this.length ? this.slots[at] : refuseIndex(index, this.length);
  }
}

function refuseIndex(index: number, length: number): never {
  const message = `a batch of ${length} has no index ${index}; a batch lasts for one activation`;
  throw new RuntimeError('InvalidArgument', message);
}

/** A batch of one sample, for an input whose selector picks no batches. */
export function batchOfOne(data: unknown, captureTime: Time, sequence: number): Batch<unknown> {
  const only =
    <T>(value: T) =>
    (index: number): T =>
      index === 0 || index === -1 ? value : refuseIndex(index, 1);
  return {
    length: 1,
    from: captureTime,
    at: only(data),
    borrow: only(data),
    captureTime: only(captureTime),
    sequence: only(sequence),
    [Symbol.iterator]: () => [data].values(),
  };
}
