import type { TensorType } from '@hsdk/graph';
import { encodeTensorParts } from '@hsdk/graph/codec';
import { bytesOf, type TensorHandle, type TensorLayout } from '@hsdk/tensor';
import { MappedPool } from '../../threads/mapping/mapped-pool.ts';
import { MIN_SHARED_BYTES } from '../../threads/mapping/plan.ts';
import type { LentTensor } from '../ends/sender.ts';

/** Holds an export's tensors for other processes, as far as their pools have slots to spare. */
export class TensorLender {
  /** By pool, and by the block's place in it. */
  private readonly keys = new Map<MappedPool, Map<number, number>>();
  private nextKey = 0;
  private layout: TensorLayout | undefined;
  private header: Uint8Array = new Uint8Array(0);

  constructor(private readonly type: TensorType) {}

  /** Undefined if this tensor must be copied. The export has `loans` out already. */
  lend(tensor: TensorHandle, loans: number): LentTensor | undefined {
    const slot = tensor.live();
    const pool = slot.owner;
    if (!(pool instanceof MappedPool) || loans >= pool.mapping.loansPerExport) return undefined;
    const { data } = tensor;
    const block = data.byteLength < MIN_SHARED_BYTES ? undefined : pool.blockOf(slot);
    if (block === undefined) return undefined;
    if (slot.layout !== this.layout) this.header = encodeTensorParts(this.type, tensor).header;
    this.layout = slot.layout;
    pool.hold(slot);
    return {
      header: this.header,
      data: data instanceof Uint8Array ? data : bytesOf(data),
      block,
      key: this.keyOf(pool, pool.placeOf(slot)),
      retire: () => pool.retire(slot),
      release: () => pool.drop(slot),
    };
  }

  private keyOf(pool: MappedPool, place: number): number {
    const keys = this.keys.get(pool) ?? new Map<number, number>();
    if (!keys.has(place)) this.keys.set(pool, keys.set(place, this.nextKey++));
    return keys.get(place) as number;
  }
}
