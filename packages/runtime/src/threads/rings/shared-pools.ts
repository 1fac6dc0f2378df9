import type { PlannedOutput, PlannedPool } from '@hsdk/compile';
import {
  POISON_BYTE,
  QUARANTINED_SLOTS,
  type SlotLedger,
  TensorPool,
  type TensorSlot,
  type TensorSpec,
} from '@hsdk/tensor';

/** The memory of one pool, as it is sent to a worker. */
export interface PoolMemory {
  readonly counts: SharedArrayBuffer;
  readonly buffers: readonly SharedArrayBuffer[];
}

/** Takes the memory of a pool whose slots are all free. */
export function allocatePool({ slots, slotBytes }: PlannedPool): PoolMemory {
  const buffers = Array.from({ length: slots }, () => new SharedArrayBuffer(slotBytes));
  return { counts: new SharedArrayBuffer(4 * slots), buffers };
}

/**
 * Counts a pool's holders across threads. A slot in use counts one more than its holders, so that
 * the last of them can still poison it before the owner sees it free. Only the owner takes slots.
 */
class SharedRefCounts implements SlotLedger {
  private readonly counts: Int32Array;
  private first = 0;

  constructor(
    private readonly memory: PoolMemory,
    private readonly poison: boolean,
  ) {
    this.counts = new Int32Array(memory.counts);
  }

  get available(): number {
    return this.counts.reduce((free, count) => free + Number(count === 0), 0);
  }

  /**
   * Takes the lowest free slot, so that the higher ones are never touched and take no memory. With
   * poison the search starts from each of the first few in turn, so that the poison can be seen.
   */
  take(): number {
    const { counts } = this;
    if (this.poison) this.first = (this.first + 1) % Math.min(QUARANTINED_SLOTS + 1, counts.length);
    let index = this.first;
    for (let tries = counts.length; tries > 0; tries--) {
      if (Atomics.load(counts, index) === 0) {
        Atomics.store(counts, index, 2);
        return index;
      }
      index = index + 1 === counts.length ? 0 : index + 1;
    }
    return -1;
  }

  hold(index: number): void {
    Atomics.add(this.counts, index, 1);
  }

  drop(index: number): boolean {
    if (Atomics.sub(this.counts, index, 1) !== 2) return false;
    if (this.poison) new Uint8Array(this.memory.buffers[index]).fill(POISON_BYTE);
    Atomics.store(this.counts, index, 0);
    return true;
  }
}

/** One thread's views of the shared pools: its own, and those whose tensors reach it. */
export class SharedPools {
  readonly byOutput: TensorPool[] = [];
  private readonly ids = new Map<unknown, number>();

  constructor(private readonly poison: boolean) {}

  add({ id, path: name }: PlannedOutput, spec: TensorSpec, memory: PoolMemory): void {
    const { buffers } = memory;
    const ledger = new SharedRefCounts(memory, this.poison);
    this.byOutput[id] = new TensorPool(spec, buffers.length, { name, buffers, ledger });
    this.ids.set(this.byOutput[id], id);
  }

  /** The output whose pool a slot belongs to. */
  idOf(slot: TensorSlot): number {
    return this.ids.get(slot.keeper) as number;
  }
}
