import type { TensorLayout, TensorPool, TensorSlot } from '@hsdk/tensor';
import { MappedPool } from '../mapping/mapped-pool.ts';
import { Payloads } from './payloads.ts';
import type { SharedPools } from './shared-pools.ts';

/** Tensors. A record names a pool, a slot and a shape, and counts as one of the slot's holders. */
export class TensorPayloads extends Payloads {
  constructor(
    view: DataView,
    private readonly pools: SharedPools,
  ) {
    super(view);
  }

  write(at: number, value: unknown): void {
    const { view } = this;
    const slot = value as TensorSlot;
    const { shape } = slot.layout;
    slot.owner.hold(slot);
    view.setUint32(at, this.pools.idOf(slot), true);
    view.setUint32(at + 4, slot.index, true);
    for (let axis = 0; axis < shape.length; axis++) {
      view.setUint32(at + 8 + 4 * axis, shape[axis], true);
    }
  }

  read(at: number): unknown {
    const slot = this.slotAt(at);
    if (slot.owner instanceof MappedPool) slot.owner.refresh(slot);
    const { shape } = slot.layout;
    for (let axis = 0; axis < shape.length; axis++) {
      if (shape[axis] !== this.extentAt(at, axis)) return this.reshaped(slot, at);
    }
    return slot;
  }

  override discard(at: number): void {
    const slot = this.slotAt(at);
    slot.owner.drop(slot);
  }

  private reshaped(slot: TensorSlot, at: number): TensorSlot {
    const shape = slot.layout.shape.map((_, axis) => this.extentAt(at, axis));
    slot.reshape((slot.owner as TensorPool).layoutOf(shape) as TensorLayout);
    return slot;
  }

  private slotAt(at: number): TensorSlot {
    const { view } = this;
    return this.pools.byOutput[view.getUint32(at, true)].slots[view.getUint32(at + 4, true)];
  }

  private extentAt(at: number, axis: number): number {
    return this.view.getUint32(at + 8 + 4 * axis, true);
  }
}
