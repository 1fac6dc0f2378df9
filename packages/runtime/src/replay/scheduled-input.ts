import type { PlannedInput } from '@hsdk/compile';
import { fail, ok, type Result } from '@hsdk/diagnostics';
import type { Batch, Input, InputState, MissingReason } from '@hsdk/graph';
import { TensorHandle } from '@hsdk/tensor';
import { type Fallback, InputPort } from '../edges/input-port.ts';
import { SampleBatch } from '../edges/sample-batch.ts';
import { createStore } from '../edges/storage/create-store.ts';
import { Gate } from '../kernel/gate.ts';
import type { Node } from '../kernel/node.ts';
import type { ScheduledSelection } from './schedule.ts';

const NOTHING: ScheduledSelection = {
  state: 'notSelected',
  reason: undefined,
  from: Number.NaN,
  samples: [],
};

/** An input with no queue: it holds what the schedule gives it, for one activation. */
export class ScheduledInput extends InputPort {
  private selection = NOTHING;
  private readonly batch: SampleBatch;

  constructor(
    node: Node,
    private readonly plan: PlannedInput,
    port: Input,
    capacity: number,
    private readonly fallback: Fallback | undefined,
  ) {
    super(node, createStore(capacity, port, plan.path), capacity);
    this.batch = new SampleBatch(this.ring, this.store, capacity);
  }

  override get state(): InputState {
    return this.selection.state;
  }

  override get reason(): MissingReason | undefined {
    return this.selection.reason;
  }

  load(selection: ScheduledSelection): void {
    const { ring, batch, plan } = this;
    const { samples, from } = selection;
    this.selection = selection;
    for (let slot = 0; slot < samples.length; slot++) {
      const { data, captureTime, sequence } = samples[slot];
      const isTensor = plan.payload.kind === 'tensor' && data instanceof TensorHandle;
      this.store.put(slot, isTensor ? data.live() : data);
      ring.times[slot] = captureTime;
      ring.sequences[slot] = sequence;
      batch.slots[slot] = slot;
    }
    batch.from = from;
    if (this.isBatch) batch.length = samples.length;
    else this.picked = samples.length - 1;
  }

  unload(): void {
    this.store.endLoans();
    for (let slot = 0; slot < this.selection.samples.length; slot++) this.store.clear(slot);
    this.selection = NOTHING;
    this.picked = -1;
    this.batch.length = 0;
  }

  override receiveBatch(): Result<Batch<unknown>> {
    return this.isBatch ? ok(this.batch) : super.receiveBatch();
  }

  protected override withoutPick(): Result<unknown> {
    const { state } = this.selection;
    if (state === 'notSelected' || !(this.node.gate & Gate.Readable)) return this.unselected();
    if (state === 'defaulted' && this.fallback) return this.fallback();
    if (!this.isBatch) return fail('InputEmpty');
    return fail('InvalidArgument', `${this.plan.path} gets batches; read it with receiveBatch()`);
  }

  private get isBatch(): boolean {
    return !Number.isNaN(this.selection.from);
  }
}
