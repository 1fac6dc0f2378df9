import { fail, type Result, ReusableSuccess, RuntimeError } from '@hsdk/diagnostics';
import type { Device } from './device.ts';
import { bytesOf, type DType, viewAs } from './dtype.ts';
import { TensorHandle, TensorOrigin } from './handle.ts';
import { createLayout, hasShape, isShape, type TensorLayout } from './layout.ts';
import { LocalLedger, type SlotLedger } from './ledger.ts';
import { type SlotKeeper, TensorSlot } from './slot.ts';
import {
  axisBound,
  describeMismatches,
  describeSpec,
  maxTensorBytes,
  normalizeSpec,
  specMismatches,
  type TensorSpec,
} from './spec.ts';
import type { Tensor, TensorLoan } from './tensor.ts';

/** How a {@link TensorPool} gets and keeps its memory. */
export interface TensorPoolOptions {
  /** What messages call the pool. */
  readonly name?: string;
  /** Required when the spec's memory is not the host's. */
  readonly device?: Device;
  /** Overwrites a host slot when it is freed, so that a saved `data` array shows garbage. */
  readonly poison?: boolean;
  /** One buffer per slot, in place of fresh ones. */
  readonly buffers?: readonly ArrayBufferLike[];
  /** The slots' counts, in place of a ledger that serves one thread. */
  readonly ledger?: SlotLedger;
}

/** The byte that fills a freed slot of a poisoning pool: NaN as a float, -1 as an integer. */
export const POISON_BYTE = 0xff;

const MAX_SLOTS = 2 ** 20;
const MAX_BYTES = 2 ** 36;

/** A fixed set of tensor slots. All memory is taken at once, and reused oldest first. */
export class TensorPool<D extends DType = DType> implements SlotKeeper {
  readonly spec: TensorSpec<D>;
  readonly slots: readonly TensorSlot[];
  /** What the pool's loans give as their origin. */
  readonly origin: TensorOrigin;
  private readonly ledger: SlotLedger;
  private readonly loans: readonly ReusableSuccess<TensorHandle<D>>[];
  private readonly poison: boolean;
  private device: Device | undefined;
  private readonly largest: TensorLayout;
  private recent: TensorLayout;

  constructor(spec: TensorSpec<D>, size: number, options: TensorPoolOptions = {}) {
    this.spec = normalizeSpec(spec);
    const { dtype, shape, memory = 'host' } = this.spec;
    const bytes = maxTensorBytes(this.spec);
    if (!dtype || !shape || bytes === undefined || !Number.isInteger(size) || size < 1) {
      throw new RuntimeError(
        'InvalidArgument',
        'a pool needs a dtype, a shape and 1 or more slots',
      );
    }
    const device = memory === 'host' ? undefined : options.device;
    if (memory !== 'host' && device?.memory !== memory) {
      throw new RuntimeError(
        'NotFound',
        `a pool of ${describeSpec(spec)} needs a ${memory} device`,
      );
    }
    if (size > MAX_SLOTS || size * bytes > MAX_BYTES) {
      throw noRoom(`a pool holds at most ${MAX_SLOTS} slots and 64 GiB, not ${size} slots`, bytes);
    }
    if (options.buffers && options.buffers.length !== size) {
      throw new RuntimeError('InvalidArgument', `a pool of ${size} slots needs as many buffers`);
    }
    const layout = createLayout(dtype, shape.map(axisBound), memory);
    this.largest = layout;
    this.recent = layout;
    this.device = device;
    this.poison = options.poison ?? false;
    this.ledger = options.ledger ?? new LocalLedger(size);
    this.origin = new TensorOrigin(options.name ?? 'a pool', Number.POSITIVE_INFINITY);
    const slots: TensorSlot[] = [];
    this.slots = slots;
    try {
      for (let index = 0; index < size; index++) {
        slots.push(this.createSlot(index, bytes, options.buffers?.[index]));
      }
    } catch (cause) {
      this.dispose();
      throw noRoom(`${this.origin.name} got ${slots.length} of its ${size} slots`, bytes, cause);
    }
    this.loans = this.slots.map(
      () => new ReusableSuccess(new TensorHandle<D>('loan', this.origin, null)),
    );
  }

  /** How many slots are free. */
  get available(): number {
    return this.ledger.available;
  }

  /** Lends a slot with the given shape, or the largest that the spec allows. It is not cleared. */
  allocate(shape?: readonly number[]): Result<TensorLoan<D>> {
    const layout = shape === undefined ? this.largest : this.layoutOf(shape);
    if (layout === undefined) return this.refuseShape(shape);
    const index = this.ledger.take();
    if (index < 0) return fail('ResourceExhausted');
    const slot = this.slots[index];
    if (slot.layout !== layout) slot.reshape(layout);
    const loan = this.loans[index];
    loan.value.slot = slot;
    return loan;
  }

  /** Ends a loan of this pool and gives a tensor on its bytes, good until `release()`. */
  publish(loan: TensorLoan<D>): Tensor<D> {
    if (!(loan instanceof TensorHandle) || loan.role !== 'loan' || loan.origin !== this.origin) {
      throw new RuntimeError('InvalidArgument', 'only a loan of this pool can be published by it');
    }
    const tensor = new TensorHandle<D>('retained', this.origin, loan.live());
    loan.slot = null;
    return tensor;
  }

  /** The layout of a shape that the spec allows, or undefined. A repeated shape allocates nothing. */
  layoutOf(shape: readonly number[]): TensorLayout | undefined {
    if (!Array.isArray(shape)) return undefined;
    if (hasShape(this.recent, shape)) return this.recent;
    if (!isShape(shape) || specMismatches({ ...this.spec, shape }, this.spec).length > 0) {
      return undefined;
    }
    this.recent = createLayout(this.largest.dtype, shape, this.largest.memory);
    return this.recent;
  }

  hold(slot: TensorSlot): void {
    this.ledger.hold(slot.index);
  }

  drop(slot: TensorSlot): void {
    if (this.ledger.drop(slot.index) && this.poison && slot.data) {
      bytesOf(slot.data).fill(POISON_BYTE);
    }
  }

  /** Frees device memory. Host memory goes when nothing refers to it. */
  dispose(): void {
    for (const slot of this.slots) this.device?.free(slot.deviceBuffer);
    this.device = undefined;
  }

  private createSlot(index: number, bytes: number, buffer?: ArrayBufferLike): TensorSlot {
    const { device, largest } = this;
    if (device) return new TensorSlot(this, index, largest, undefined, device.allocate(bytes));
    const data = viewAs(largest.dtype, buffer ?? new ArrayBuffer(bytes), 0, largest.length);
    return new TensorSlot(this, index, largest, data);
  }

  private refuseShape(shape: unknown): Result<never> {
    const reason = isShape(shape)
      ? describeMismatches(specMismatches({ ...this.spec, shape }, this.spec))
      : 'a shape is an array of non-negative integers';
    const spec = describeSpec(this.spec);
    return fail('InvalidArgument', `${this.origin.name} lends ${spec} only: ${reason}`);
  }
}

function noRoom(what: string, bytes: number, cause?: unknown): RuntimeError {
  const message = `${what} of ${bytes} bytes; use fewer or smaller tensors`;
  return new RuntimeError('ResourceExhausted', message, cause === undefined ? {} : { cause });
}
