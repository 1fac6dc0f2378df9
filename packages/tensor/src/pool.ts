import {
  type Failure,
  fail,
  failWith,
  type Result,
  ReusableSuccess,
  RuntimeError,
} from '@hsdk/diagnostics';
import type { Device } from './device.ts';
import { bytesOf, type DType, viewAs } from './dtype.ts';
import { TensorHandle, TensorOrigin } from './handle.ts';
import { createLayout, hasShape, isShape, type TensorLayout } from './layout.ts';
import { LocalLedger, type SlotLedger } from './ledger.ts';
import { type SlotOwner, TensorSlot } from './slot.ts';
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

/**
 * The byte that fills a freed slot of a poisoning pool: NaN as a float, -1 as an integer.
 * @internal
 */
export const POISON_BYTE = 0xff;

/**
 * How many freed slots a poisoning pool leaves alone, so that their poison can be seen.
 * @internal
 */
export const QUARANTINED_SLOTS = 8;

const MAX_SLOTS = 2 ** 20;
const MAX_BYTES = 2 ** 36;

/**
 * A bounded set of tensor slots. A device's memory is taken at once. The host's is taken when a
 * slot is first lent, which happens only while those that were lent before are in use.
 */
export class TensorPool<D extends DType = DType> implements SlotOwner {
  /** What its tensors must be like. */
  readonly spec: TensorSpec<D>;
  /** As long as the pool is large, with a hole for each slot whose memory has not been taken. */
  readonly slots: TensorSlot[];
  /** What the pool's loans give as their origin. */
  readonly origin: TensorOrigin;
  private readonly ledger: SlotLedger;
  private readonly loans: ReusableSuccess<TensorHandle<D>>[] = [];
  private nextLoan = 0;
  protected readonly slotBytes: number;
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
    this.ledger = options.ledger ?? new LocalLedger(size, this.poison ? QUARANTINED_SLOTS : 0);
    this.origin = new TensorOrigin(options.name ?? 'a pool', Number.POSITIVE_INFINITY);
    this.slotBytes = bytes;
    this.slots = new Array(size);
    if (!device && !options.buffers) return;
    for (let index = 0; index < size; index++) {
      try {
        this.createSlot(index, options.buffers?.[index]);
      } catch (cause) {
        this.dispose();
        throw this.outOfMemory(index, cause);
      }
    }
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
    const failure = this.slots[index] === undefined ? this.growTo(index) : undefined;
    if (failure !== undefined) return failure;
    const slot = this.slots[index];
    if (slot.layout !== layout) slot.reshape(layout);
    const loan = this.takeLoan();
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

  /** Adds a holder to a slot that is in use. */
  hold(slot: TensorSlot): void {
    this.ledger.hold(slot.index);
  }

  /** Takes a holder from a slot. The slot is free once it has none. */
  drop(slot: TensorSlot): void {
    if (this.ledger.drop(slot.index) && this.poison && slot.data) {
      bytesOf(slot.data).fill(POISON_BYTE);
    }
  }

  /** Frees device memory. Host memory goes when nothing refers to it. */
  dispose(): void {
    for (const slot of this.slots) if (slot) this.device?.free(slot.deviceBuffer);
    this.device = undefined;
  }

  /**
   * Handles take turns, whichever slot they get. One that is kept too long throws until its turn
   * comes again, although its slot may be lent again at once.
   */
  private takeLoan(): ReusableSuccess<TensorHandle<D>> {
    const { loans } = this;
    // There is a handle for each slot, so one of them is free.
    for (;;) {
      const at = this.nextLoan;
      this.nextLoan = at + 1 === this.slots.length ? 0 : at + 1;
      if (at === loans.length) {
        loans.push(new ReusableSuccess(new TensorHandle<D>('loan', this.origin, null)));
      }
      if (loans[at].value.slot === null) return loans[at];
    }
  }

  /** Makes a slot that has just been taken for the first time, or else gives it back. */
  private growTo(index: number): Failure | undefined {
    try {
      this.createSlot(index);
      return undefined;
    } catch (cause) {
      this.ledger.drop(index);
      return failWith(this.outOfMemory(index, cause));
    }
  }

  private createSlot(index: number, buffer?: ArrayBufferLike): void {
    const { device, largest, slotBytes } = this;
    const data = device
      ? undefined
      : viewAs(largest.dtype, buffer ?? new ArrayBuffer(slotBytes), 0, largest.length);
    this.slots[index] = new TensorSlot(this, index, largest, data, device?.allocate(slotBytes));
  }

  private outOfMemory(made: number, cause: unknown): RuntimeError {
    const what = `${this.origin.name} got ${made} of its ${this.slots.length} slots`;
    return noRoom(what, this.slotBytes, cause);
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
