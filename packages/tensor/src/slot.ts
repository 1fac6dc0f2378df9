import { type TensorData, viewAs } from './dtype.ts';
import type { TensorLayout } from './layout.ts';

/** Counts who holds each slot, and takes a slot back when the last holder lets go. */
export interface SlotOwner {
  /** Counts one more holder. */
  hold(slot: TensorSlot): void;
  /** Counts one fewer. */
  drop(slot: TensorSlot): void;
}

/** The memory of one tensor. Handles point at it; its owner decides when it is reused. */
export class TensorSlot {
  constructor(
    /** Counts its holders. */
    readonly owner: SlotOwner,
    /** Its place in its pool. */
    readonly index: number,
    /** The dtype and shape of the tensor that it holds now. */
    public layout: TensorLayout,
    /** The elements on the host; undefined on a device. */
    public data: TensorData | undefined,
    /** The device's own buffer; undefined on the host. */
    readonly deviceBuffer?: unknown,
  ) {}

  /** Gives the slot another layout, which must fit in its memory. */
  reshape(layout: TensorLayout): void {
    const { data } = this;
    if (data !== undefined && data.length !== layout.length) {
      this.data = viewAs(layout.dtype, data.buffer, data.byteOffset, layout.length);
    }
    this.layout = layout;
  }
}
