import { type Failure, ok, type Result, ReusableSuccess } from '@hsdk/diagnostics';
import type { Batch, InputState, MissingReason, Sample } from '@hsdk/graph';
import type { InputBinding } from '@hsdk/graph/backend';
import type { Consumer } from './edge.ts';
import { batchOfOne } from './sample-batch.ts';
import type { EncodedValue } from './storage/encoded-value.ts';
import { SampleRing } from './storage/sample-ring.ts';
import type { Store } from './storage/store.ts';
import { VaryingStore } from './storage/varying-store.ts';

/** The reading side of an input: what an operator sees of the sample that was picked for it. */
export abstract class InputPort implements InputBinding {
  /** The capture time and sequence of the picked sample. */
  time = Number.NaN;
  sequence = Number.NaN;
  /** What `selectedSample()` gives. */
  readonly sample: ReusableSuccess<Sample<unknown>>;
  protected readonly ring: SampleRing;
  /** The slot of the picked sample, or -1. */
  protected picked = -1;

  constructor(
    readonly consumer: Consumer,
    readonly store: Store,
    capacity: number,
  ) {
    this.ring = new SampleRing(capacity);
    this.sample = new ReusableSuccess(store.record);
  }

  get state(): InputState {
    return this.picked >= 0 ? 'selected' : 'notSelected';
  }

  get reason(): MissingReason | undefined {
    return undefined;
  }

  receiveData(): Result<unknown> {
    return this.picked < 0 ? this.withoutPick() : this.store.receive(this.picked);
  }

  receive(): Result<Sample<unknown>> {
    if (this.picked < 0) return this.defaultSample();
    const data = this.store.get(this.picked);
    return ok({ data, captureTime: this.time, sequence: this.sequence });
  }

  selectedSample(): Result<Sample<unknown>> {
    if (this.picked < 0) return this.defaultSample();
    const { store } = this;
    store.lend(this.picked);
    store.record.captureTime = this.time;
    store.record.sequence = this.sequence;
    return this.sample;
  }

  /** The picked sample's bytes, if it is of varying length and lies in the queue. */
  encoded(): EncodedValue | undefined {
    const { store, picked } = this;
    return picked >= 0 && store instanceof VaryingStore ? store.encoded(picked) : undefined;
  }

  get takesBytes(): boolean {
    return this.store instanceof VaryingStore;
  }

  get draft(): EncodedValue | undefined {
    return this.store instanceof VaryingStore ? this.store.draft : undefined;
  }

  receiveBatch(): Result<Batch<unknown>> {
    return this.asBatch(this.receive());
  }

  asBatch(sample: Result<Sample<unknown>>): Result<Batch<unknown>> {
    if (!sample.ok) return sample;
    return ok(batchOfOne(sample.value.data, sample.value.captureTime, sample.value.sequence));
  }

  /** What reading gives when no sample was picked. */
  protected withoutPick(): Result<unknown> {
    return this.unselected();
  }

  /** What reading gives outside an activation, or in one that did not select this input. */
  protected abstract unselected(): Failure;

  /** A default stands in at the activation's own time, and has no place in the stream. */
  private defaultSample(): Result<Sample<unknown>> {
    const data = this.withoutPick();
    if (!data.ok) return data;
    return ok({ data: data.value, captureTime: this.consumer.moment.time, sequence: -1 });
  }
}
