import { fail, ok, type Result } from '@hsdk/diagnostics';
import type { Batch, Input, InputState, MissingReason } from '@hsdk/graph';
import { type Cell, createCell } from '@hsdk/graph/backend';
import { TensorHandle } from '@hsdk/tensor';
import { DriverQueue } from '../edges/driver-queue.ts';
import type { Consumer } from '../edges/edge.ts';
import type { Fallback } from '../edges/fallback.ts';
import type { QueueSpec } from '../edges/input-queue.ts';
import { SampleBatch } from '../edges/sample-batch.ts';
import { createStore } from '../edges/storage/create-store.ts';
import type { ScheduledSelection } from './schedule.ts';

const NOT_SELECTED: ScheduledSelection = {
  state: 'notSelected',
  reason: undefined,
  from: Number.NaN,
  samples: [],
};

/** An input that a schedule feeds. It holds what one activation is to get, in the state that it had. */
export class ScheduledInput extends DriverQueue {
  private selection = NOT_SELECTED;
  private readonly batch: SampleBatch;
  private readonly cell: Cell;

  constructor(
    consumer: Consumer,
    spec: QueueSpec,
    private readonly port: Input,
    private readonly fallback: Fallback | undefined,
  ) {
    super(consumer, createStore(spec.capacity, port, spec.path), spec);
    this.batch = new SampleBatch(this.ring, this.store, spec.capacity);
    this.cell = createCell(port.type.kind);
  }

  override get state(): InputState {
    return this.selection.state;
  }

  override get reason(): MissingReason | undefined {
    return this.selection.reason;
  }

  load(selection: ScheduledSelection): void {
    const { ring, batch, cell } = this;
    const { samples, from } = selection;
    this.selection = selection;
    for (let slot = 0; slot < samples.length; slot++) {
      const { data, captureTime, sequence } = samples[slot];
      const isTensor = this.port.type.kind === 'tensor' && data instanceof TensorHandle;
      cell.value = isTensor ? data.live() : data;
      this.store.put(slot, cell);
      this.time = captureTime;
      this.sequence = sequence;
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
    this.selection = NOT_SELECTED;
    this.picked = -1;
    this.batch.length = 0;
  }

  override receiveBatch(): Result<Batch<unknown>> {
    return this.isBatch ? ok(this.batch) : super.receiveBatch();
  }

  protected override withoutPick(): Result<unknown> {
    const { state } = this.selection;
    if (state === 'notSelected' || !this.consumer.state.isReading) return this.unselected();
    if (state === 'defaulted' && this.fallback) return this.fallback();
    if (!this.isBatch) return this.empty();
    return fail('InvalidArgument', `${this.spec.path} gets batches; read it with receiveBatch()`);
  }

  private get isBatch(): boolean {
    return !Number.isNaN(this.selection.from);
  }
}
