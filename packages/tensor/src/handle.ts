import { RuntimeError } from '@hsdk/diagnostics';
import type { DType, TensorData } from './dtype.ts';
import type { SlotOwner } from './slot.ts';
import { TensorSlot } from './slot.ts';
import type { MemoryKind } from './spec.ts';
import type { Tensor, TensorLoan } from './tensor.ts';

/**
 * Where handles come from, and how many of them may be retained at once.
 * @internal
 */
export class TensorOrigin {
  /** The handles retained and not yet released. */
  readonly retained: Set<TensorHandle> = new Set();
  /** Hears of each `release()`, before the slot can be reused. */
  onRelease: ((slot: TensorSlot) => void) | undefined = undefined;

  constructor(
    /** What error messages call it. */
    readonly name: string,
    /** How many handles may be retained at once. */
    readonly retainLimit: number,
  ) {}
}

/** Owns the slots that belong to no pool, which the garbage collector frees. */
export const unpooled: SlotOwner = { hold(): void {}, drop(): void {} };

const ownOrigin = new TensorOrigin('a tensor of your own', Number.POSITIVE_INFINITY);

/**
 * The one implementation of tensors and loans. Whoever lends a handle points it at a slot and
 * later at nothing, so the same object can serve frame after frame without allocating.
 * @internal
 */
export class TensorHandle<D extends DType = DType> implements Tensor<D>, TensorLoan<D> {
  constructor(
    /** How its holder came by it, which decides how long it lasts. */
    readonly role: 'loan' | 'borrowed' | 'retained' | 'owned',
    /** The port or pool that it came from. */
    readonly origin: TensorOrigin,
    /** Null once the handle has been emitted or released, or its activation has ended. */
    public slot: TensorSlot | null,
  ) {}

  /** Wraps memory that no pool will reuse. */
  static owning<D extends DType>(slot: TensorSlot): TensorHandle<D> {
    return new TensorHandle('owned', ownOrigin, slot);
  }

  get data(): TensorData<D> {
    return (this.live().data ?? this.refuseHostAccess()) as TensorData<D>;
  }

  get dtype(): D {
    return this.live().layout.dtype as D;
  }

  get shape(): readonly number[] {
    return this.live().layout.shape;
  }

  get strides(): readonly number[] {
    return this.live().layout.strides;
  }

  get memory(): MemoryKind {
    return this.live().layout.memory;
  }

  get deviceBuffer(): unknown {
    return this.live().deviceBuffer;
  }

  /** The slot. Throws if the handle is no longer valid. */
  live(): TensorSlot {
    return this.slot ?? this.refuseUse();
  }

  clone(): Tensor<D> {
    return TensorHandle.owning(new TensorSlot(unpooled, 0, this.live().layout, this.data.slice()));
  }

  retain(): Tensor<D> {
    const slot = this.live();
    if (this.role === 'owned') return TensorHandle.owning(slot);
    if (this.role === 'loan') throw misuse('a loan cannot be retained; clone() it instead');
    const { name, retained, retainLimit } = this.origin;
    if (retained.size >= retainLimit) {
      throw new RuntimeError(
        'ResourceExhausted',
        `${name} may retain ${retainLimit} tensors at once; release one first, or declare it ` +
          `with { retain: ${retainLimit + 1} }`,
        { token: 'TENSOR_RETAIN_LIMIT_EXCEEDED' },
      );
    }
    const handle = new TensorHandle<D>('retained', this.origin, slot);
    retained.add(handle);
    slot.owner.hold(slot);
    return handle;
  }

  release(): void {
    const slot = this.live();
    if (this.role === 'borrowed' || this.role === 'loan') {
      throw misuse('release() ends a handle made by retain(); this one ends with its activation');
    }
    this.origin.retained.delete(this);
    this.origin.onRelease?.(slot);
    this.end(slot);
  }

  cancel(): void {
    const slot = this.live();
    if (this.role !== 'loan') throw misuse('only a loan can be cancelled');
    this.end(slot);
  }

  /** What Node's `console.log` shows, in place of the pool and all of its slots. */
  [Symbol.for('nodejs.util.inspect.custom')](): unknown {
    if (this.slot === null) return '[a tensor whose time has ended]';
    const { dtype, shape, memory } = this;
    return { dtype, shape, memory, data: this.slot.data };
  }

  private end(slot: TensorSlot): void {
    this.slot = null;
    slot.owner.drop(slot);
  }

  private refuseUse(): never {
    const advice =
      this.role === 'borrowed'
        ? 'its activation has ended; retain() or clone() it to keep it'
        : `it was ${this.role === 'loan' ? 'emitted or returned' : 'released'}`;
    throw new RuntimeError('Closed', `a tensor of ${this.origin.name} was used after ${advice}`, {
      token: 'TENSOR_USE_AFTER_RELEASE',
    });
  }

  private refuseHostAccess(): never {
    throw misuse(`this tensor's bytes are in ${this.memory} memory; download it to read them`);
  }
}

function misuse(message: string): RuntimeError {
  return new RuntimeError('NotSupported', message);
}
