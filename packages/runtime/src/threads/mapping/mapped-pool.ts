import type { Result } from '@hsdk/diagnostics';
import {
  bytesOf,
  elementBytes,
  POISON_BYTE,
  type TensorData,
  type TensorHandle,
  type TensorLoan,
  TensorPool,
  type TensorSlot,
  type TensorSpec,
  viewAs,
} from '@hsdk/tensor';
import { SharedRefCounts } from '../ref-counts.ts';
import { BlockTable } from './block-table.ts';
import type { Block, MemoryMapper } from './mapper.ts';
import type { PoolMapping } from './plan.ts';

/** Each block takes a file descriptor, so the slots of a very deep pool stay on the heap. */
const MAX_BLOCKS = 256;

/** The bytes of the two tables and the flag that a mapped pool keeps for each slot. */
export const MAPPING_BYTES_PER_SLOT: number = 2 * BlockTable.ROW_BYTES + 1;

/** What a mapped pool is made from. With `buffers`, other threads have a view of the same pool. */
export interface MappedPoolParts {
  readonly name: string;
  readonly mapping: PoolMapping;
  readonly poison: boolean;
  readonly counts: ArrayBufferLike;
  readonly tables: ArrayBufferLike;
  readonly buffers?: readonly ArrayBufferLike[];
}

/**
 * A pool whose tensors cross to or from other processes. A slot's memory is the first that it has of:
 * a block borrowed from another process, a block of its own, and its buffer on the heap.
 *
 * A block is never written while another process may read it. An export holds the slot until every
 * reader has let go. If a reader is lost first, the block is *retired*, and the slot gets a new one.
 */
export class MappedPool extends TensorPool {
  readonly mapping: PoolMapping;
  /** Set before the first hook, if memory can be mapped here. */
  mapper: MemoryMapper | undefined = undefined;
  private readonly counts: SharedRefCounts;
  /** Noted with how many of its bytes are committed. */
  private readonly own: BlockTable;
  /** Noted with its key at the producer. */
  private readonly borrowed: BlockTable;
  private readonly retired: Uint8Array;
  /** The last array on each buffer, so that frames of one shape allocate none. */
  private readonly arrays = new Map<ArrayBufferLike, TensorData>();
  private readonly heap: ArrayBufferLike[] = [];

  constructor(spec: TensorSpec, parts: MappedPoolParts) {
    const { name, buffers, tables, poison } = parts;
    const size = parts.counts.byteLength / 4;
    const overwrite = poison ? (index: number): void => this.overwrite(index) : undefined;
    const ledger = new SharedRefCounts(parts.counts, overwrite);
    super(spec, size, { name, buffers, ledger });
    this.mapping = parts.mapping;
    this.counts = ledger;
    this.own = new BlockTable(tables, 0, size);
    this.borrowed = new BlockTable(tables, size * BlockTable.ROW_BYTES, size);
    this.retired = new Uint8Array(tables, 2 * size * BlockTable.ROW_BYTES, size);
  }

  override allocate(shape?: readonly number[]): Result<TensorLoan> {
    const loan = this.take(shape);
    if (!loan.ok) return loan;
    const slot = (loan.value as TensorHandle).live();
    if (this.mapping.spareSlots > 0 && slot.index < MAX_BLOCKS) this.provide(slot);
    this.refresh(slot);
    return loan;
  }

  /** Lends a slot that shows another process's block. The caller holds it too, until `giveBack`. */
  borrow(shape: readonly number[], block: Block, key: number): TensorHandle {
    const loan = this.take(shape).unwrap() as TensorHandle;
    const slot = loan.live();
    this.borrowed.set(slot.index, block, key);
    this.refresh(slot);
    this.hold(slot);
    return loan;
  }

  /** Whether anything holds a borrowed slot, apart from its borrower. */
  isInUse({ index }: TensorSlot): boolean {
    return this.counts.holders(index) > 1;
  }

  /** Frees a borrowed slot that is not in use, and says whether its block must be retired. */
  giveBack(slot: TensorSlot): boolean {
    const { index } = slot;
    const isRetired = this.retired[index] === 1;
    this.retired[index] = 0;
    this.borrowed.take(index);
    this.refresh(slot);
    this.drop(slot);
    return isRetired;
  }

  /** The block in which another process would find a held slot's tensor, if there is one. */
  blockOf({ index }: TensorSlot): Block | undefined {
    const block = this.borrowed.get(index);
    if (block === undefined) return this.own.get(index);
    return this.mapper?.isModified(block) ? undefined : block;
  }

  /** A number for that block, which is used again only for one that has replaced it. */
  placeOf({ index }: TensorSlot): number {
    return this.borrowed.get(index) ? MAX_BLOCKS + this.borrowed.note(index) : index;
  }

  /** Says that a held slot's block may have a reader that will never let it go. */
  retire({ index }: TensorSlot): void {
    this.retired[index] = 1;
  }

  /** Points this thread's view of a held slot at the memory that the slot has now. */
  refresh(slot: TensorSlot): void {
    const { index, layout } = slot;
    this.heap[index] ??= (slot.data as TensorData).buffer;
    const block = this.borrowed.get(index) ?? this.own.get(index);
    const buffer = block ? this.viewOf(block) : this.heap[index];
    slot.data = this.arrays.get(buffer);
    if (slot.data?.length === layout.length) return;
    // On another thread the layout may still be an earlier tensor's, which a borrowed block cannot hold.
    const fitting = Math.floor(buffer.byteLength / elementBytes(layout.dtype));
    slot.data = viewAs(layout.dtype, buffer, 0, Math.min(layout.length, fitting));
    this.arrays.set(buffer, slot.data);
  }

  /** Gives up the blocks, once no thread runs. A callback that hangs keeps those that it holds. */
  unmap(): void {
    for (let index = 0; index < this.slots.length; index++) {
      if (this.counts.holders(index) > 0) continue;
      this.free(this.own.take(index));
      this.free(this.borrowed.take(index));
    }
  }

  /** Takes a slot, without the blocks that it may not use again. */
  private take(shape: readonly number[] | undefined): Result<TensorLoan> {
    const loan = super.allocate(shape);
    if (!loan.ok) return loan;
    const { index } = (loan.value as TensorHandle).live();
    // An import that has stopped leaves to the pool the blocks that were still in use.
    if (this.borrowed.get(index)) this.free(this.borrowed.take(index));
    if (this.retired[index] === 1) this.free(this.own.take(index));
    this.retired[index] = 0;
    return loan;
  }

  /** Gives a slot a block with room for its tensor. If the system refuses, it stays on the heap. */
  private provide(slot: TensorSlot): void {
    const { own, mapper } = this;
    const { index } = slot;
    const bytes = slot.layout.length * elementBytes(slot.layout.dtype);
    if (mapper === undefined || bytes <= own.note(index)) return;
    const block = own.take(index) ?? mapper.create(this.slotBytes);
    if (block && mapper.commit(block, bytes)) own.set(index, block, bytes);
    else this.free(block);
  }

  private overwrite(index: number): void {
    if (this.retired[index] === 1 || this.borrowed.get(index)) return;
    const slot = this.slots[index];
    if (slot === undefined) return;
    this.refresh(slot);
    bytesOf(slot.data as TensorData).fill(POISON_BYTE);
  }

  private viewOf({ address, bytes }: Block): ArrayBuffer {
    return (this.mapper as MemoryMapper).view(address, bytes);
  }

  private free(block: Block | undefined): void {
    if (block) this.mapper?.free(block);
  }
}
