import type { PlannedOutput, PlannedPool } from '@hsdk/compile';
import { POISON_BYTE, TensorPool, type TensorSlot, type TensorSpec } from '@hsdk/tensor';
import { MAPPING_BYTES_PER_SLOT, MappedPool } from '../mapping/mapped-pool.ts';
import type { PoolMapping } from '../mapping/plan.ts';
import { SharedRefCounts } from '../ref-counts.ts';

/** The memory of one pool, as it is sent to a worker. */
export interface PoolMemory {
  readonly counts: SharedArrayBuffer;
  readonly buffers: readonly SharedArrayBuffer[];
  /** For a pool whose tensors cross to or from other processes. */
  readonly mapped?: { readonly mapping: PoolMapping; readonly tables: SharedArrayBuffer };
}

/** A smaller slot would waste too much of its last page. */
const MIN_PAGED_BYTES = 2 ** 14;

const GrowableBuffer: new (bytes: number, options: { maxByteLength: number }) => SharedArrayBuffer =
  globalThis.SharedArrayBuffer;

/**
 * V8 maps fresh pages for a buffer that may grow, so they cost nothing until they are written, and
 * go back to the system when it is collected. A plain one comes from `calloc`, which clears the
 * memory that it reuses, and keeps it. A view of a given length is as quick on either.
 */
function allocateSlot(bytes: number): SharedArrayBuffer {
  if (bytes < MIN_PAGED_BYTES) return new SharedArrayBuffer(bytes);
  return new GrowableBuffer(bytes, { maxByteLength: bytes });
}

/** Takes the memory of a pool whose slots are all free. */
export function allocatePool(pool: PlannedPool, mapping: PoolMapping | undefined): PoolMemory {
  const slots = pool.slots + (mapping?.spareSlots ?? 0);
  const buffers = Array.from({ length: slots }, () => allocateSlot(pool.slotBytes));
  const mapped = mapping && {
    mapping,
    tables: new SharedArrayBuffer(MAPPING_BYTES_PER_SLOT * slots),
  };
  return { counts: new SharedArrayBuffer(4 * slots), buffers, mapped };
}

/** One thread's views of the shared pools: its own, and those whose tensors reach it. */
export class SharedPools {
  readonly byOutput: TensorPool[] = [];
  private readonly ids = new Map<unknown, number>();

  constructor(private readonly poison: boolean) {}

  add({ id, path: name }: PlannedOutput, spec: TensorSpec, memory: PoolMemory): void {
    const { counts, buffers, mapped } = memory;
    const { poison } = this;
    if (mapped) {
      this.byOutput[id] = new MappedPool(spec, { name, poison, counts, buffers, ...mapped });
    } else {
      const overwrite = (index: number): void =>
        void new Uint8Array(buffers[index]).fill(POISON_BYTE);
      const ledger = new SharedRefCounts(counts, poison ? overwrite : undefined);
      this.byOutput[id] = new TensorPool(spec, buffers.length, { name, buffers, ledger });
    }
    this.ids.set(this.byOutput[id], id);
  }

  /** The output whose pool a slot belongs to. */
  idOf(slot: TensorSlot): number {
    return this.ids.get(slot.owner) as number;
  }
}
