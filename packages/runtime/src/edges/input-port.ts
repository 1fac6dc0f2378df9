import { type Failure, fail, ok, type Result, ReusableSuccess } from '@hsdk/diagnostics';
import type { Batch, InputState, MissingReason, Sample } from '@hsdk/graph';
import type { InputBinding } from '@hsdk/graph/backend';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import { batchOfOne } from './sample-batch.ts';
import { SampleRing } from './sample-ring.ts';
import type { Store } from './storage/store.ts';

/** Reads the default that stands in for a missing sample. A struct is fresh, as a received one is. */
export type Fallback = () => Result<unknown>;

/** The reading side of an input: what an operator sees of the sample that was picked for it. */
export abstract class InputPort implements InputBinding {
  readonly ring: SampleRing;
  /** The slot of the picked sample, or -1. */
  protected picked = -1;
  private readonly sample: ReusableSuccess<Sample<unknown>>;

  constructor(
    readonly node: Node,
    readonly store: Store,
    capacity: number,
  ) {
    this.ring = new SampleRing(capacity);
    this.sample = new ReusableSuccess(store.record);
  }

  get state(): InputState {
    return this.hasPick() ? 'selected' : 'notSelected';
  }

  get reason(): MissingReason | undefined {
    return undefined;
  }

  receiveData(): Result<unknown> {
    return this.picked < 0 ? this.withoutPick() : this.store.receive(this.picked);
  }

  receive(): Result<Sample<unknown>> {
    // One way out, and a fresh wrapper: where this is inlined, V8 then allocates nothing.
    if (!this.hasPick()) return this.standIn();
    const data = this.receiveData().unwrap();
    return ok({ data, captureTime: this.pickTime(), sequence: this.pickSequence() });
  }

  selectedSample(): Result<Sample<unknown>> {
    if (!this.hasPick()) return this.standIn();
    const { record } = this.store;
    record.data = this.borrowPick();
    record.captureTime = this.pickTime();
    record.sequence = this.pickSequence();
    return this.sample;
  }

  receiveBatch(): Result<Batch<unknown>> {
    const sample = this.receive();
    if (!sample.ok) return sample;
    return ok(batchOfOne(sample.value.data, sample.value.captureTime, sample.value.sequence));
  }

  protected hasPick(): boolean {
    return this.picked >= 0;
  }

  protected borrowPick(): unknown {
    return this.store.borrow(this.picked);
  }

  pickTime(): number {
    return this.picked < 0 ? this.node.time : this.ring.times[this.picked];
  }

  pickSequence(): number {
    return this.picked < 0 ? -1 : this.ring.sequences[this.picked];
  }

  /** A default stands in at the activation's own time, and has no place in the stream. */
  private standIn(): Result<Sample<unknown>> {
    const data = this.withoutPick();
    return data.ok ? ok({ data: data.value, captureTime: this.node.time, sequence: -1 }) : data;
  }

  /** What reading gives when no sample was picked. */
  protected withoutPick(): Result<unknown> {
    return this.unselected();
  }

  protected unselected(): Failure {
    return fail(this.node.gate & Gate.Active ? 'InputNotSelected' : 'NotReady');
  }
}
