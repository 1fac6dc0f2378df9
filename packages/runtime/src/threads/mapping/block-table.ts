import type { Block } from './mapper.ts';

const Field = { Id: 0, Fd: 1, Address: 2, Bytes: 3, Note: 4 } as const;
const FIELDS = 5;

/**
 * A block, or none, for each slot of a pool. Only the pool's own thread writes a row, and only while
 * no other holds the slot, so the slot's count orders every access.
 */
export class BlockTable {
  static readonly ROW_BYTES: number = 8 * FIELDS;
  private readonly rows: Float64Array;
  /** This thread's copies, so that reading a row again allocates nothing. */
  private readonly blocks: (Block | undefined)[] = [];

  constructor(buffer: ArrayBufferLike, byteOffset: number, slots: number) {
    this.rows = new Float64Array(buffer, byteOffset, FIELDS * slots);
  }

  get(index: number): Block | undefined {
    const { rows, blocks } = this;
    const at = FIELDS * index;
    const id = rows[at + Field.Id];
    if (id === 0) return undefined;
    const [fd, address] = [rows[at + Field.Fd], rows[at + Field.Address]];
    const known = blocks[index];
    if (known?.id === id && known.address === address && known.fd === fd) return known;
    blocks[index] = { id, fd, address, bytes: rows[at + Field.Bytes] };
    return blocks[index];
  }

  /** The number that was stored with a block. */
  note(index: number): number {
    return this.rows[FIELDS * index + Field.Note];
  }

  set(index: number, block: Block, note: number): void {
    const { rows } = this;
    const at = FIELDS * index;
    rows[at + Field.Id] = block.id;
    rows[at + Field.Fd] = block.fd;
    rows[at + Field.Address] = block.address;
    rows[at + Field.Bytes] = block.bytes;
    rows[at + Field.Note] = note;
    this.blocks[index] = block;
  }

  /** Empties a row, and gives the block that it had. */
  take(index: number): Block | undefined {
    const block = this.get(index);
    this.rows.fill(0, FIELDS * index, FIELDS * (index + 1));
    return block;
  }
}
