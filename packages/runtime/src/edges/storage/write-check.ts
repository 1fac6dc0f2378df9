import { bytesOf, type TensorData, type TensorPool, type TensorSlot } from '@hsdk/tensor';

/** Each step is reversible, so a change to any one word always changes the sum. */
function checksum(data: TensorData): number {
  const words = new Int32Array(data.buffer, data.byteOffset, Math.floor(data.byteLength / 4));
  let sum = 0;
  for (let index = 0; index < words.length; index++) {
    sum = Math.imul((sum << 13) | (sum >>> 19), 0x9e3779b1) ^ words[index];
  }
  for (const byte of bytesOf(data).subarray(words.byteLength)) sum = Math.imul(sum, 257) ^ byte;
  return sum;
}

/**
 * Notices that a shared tensor changed while one input had it on loan. JavaScript has no read-only
 * memory, so it compares checksums. A slot is checked while it is held, and so cannot have been reused.
 */
export class WriteCheck {
  private readonly sums = new Map<TensorSlot, number>();

  constructor(
    /** The names of the pools whose tensors other inputs read too. */
    private readonly sharedPools: ReadonlySet<string>,
    /** How many more loans it looks at. */
    public left: number,
    private readonly changed: (pool: string) => void,
  ) {}

  /** A tensor is being lent. */
  begin(slot: TensorSlot): void {
    if (this.left === 0) return;
    this.left--;
    if (slot.data === undefined || this.sums.has(slot)) return;
    if (this.sharedPools.has(poolOf(slot))) this.sums.set(slot, checksum(slot.data));
  }

  /** A loan is ending. A tensor that is retained is looked at again as that ends. */
  end(slot: TensorSlot, isStillHeld: boolean): void {
    const sum = this.sums.get(slot);
    if (sum === undefined) return;
    const isSame = checksum(slot.data as TensorData) === sum;
    if (!isStillHeld || !isSame) this.sums.delete(slot);
    if (!isSame) this.changed(poolOf(slot));
  }
}

function poolOf(slot: TensorSlot): string {
  return (slot.owner as TensorPool).origin.name;
}
