import type { TensorType } from '@hsdk/graph';
import { decodeTensorHeader, type TensorHeader } from '@hsdk/graph/codec';
import { bytesOf, type TensorHandle, type TensorLoan, type TensorSlot } from '@hsdk/tensor';
import type { TensorOutput } from '../../kernel/tensor-output.ts';
import { MappedPool } from '../../threads/mapping/mapped-pool.ts';
import type { Receiver } from '../ends/receiver.ts';
import { elementsOf } from '../frames/tensors.ts';
import type { IncomingTail } from '../transport.ts';

/** How many of the producer's slots an import uses at once. Beyond that it copies. */
const MAX_BORROWED = 8;

/** Turns an import's payloads into loans of its pool: in place if they are in shared memory. */
export class TensorReader {
  private readonly pool: MappedPool | undefined;
  private readonly borrowed: { readonly slot: TensorSlot; readonly tail: IncomingTail }[] = [];
  /** The last loan on a borrowed slot, which the output does not know of. */
  private loan: TensorHandle | undefined;
  private header: TensorHeader | undefined;
  private headerBytes: Uint8Array = new Uint8Array(0);

  constructor(
    private readonly type: TensorType,
    private readonly output: TensorOutput,
  ) {
    this.pool = output.pool instanceof MappedPool ? output.pool : undefined;
  }

  /** Reads the receiver's last sample. Throws if it does not decode. */
  read(payload: Uint8Array, { tail, counts }: Receiver): TensorLoan {
    const { pool, borrowed } = this;
    const header = this.headerOf(payload);
    const data = elementsOf(header, payload, tail?.data);
    this.giveBack();
    if (tail && pool?.mapper && borrowed.length < MAX_BORROWED) {
      const loan = pool.borrow(header.shape, tail.block, tail.key);
      this.loan = loan;
      tail.hold();
      borrowed.push({ slot: loan.live(), tail });
      counts.shared++;
      return loan;
    }
    const loan = this.output.allocateTensor(header.shape).unwrap() as TensorLoan;
    bytesOf(loan.data).set(data);
    return loan;
  }

  /** Releases the tensors that no operator holds any more. It polls, since any thread may be the last. */
  giveBack(): void {
    const { borrowed } = this;
    const pool = this.pool as MappedPool;
    for (let index = borrowed.length - 1; index >= 0; index--) {
      const { slot, tail } = borrowed[index];
      if (pool.isInUse(slot)) continue;
      borrowed[index] = borrowed[borrowed.length - 1];
      borrowed.pop();
      tail.release(pool.giveBack(slot));
    }
  }

  /** Leaves to the pool the blocks that are still in use. They are never released, so their producer retires them. */
  stop(): void {
    if (this.loan?.slot) this.loan.cancel();
    for (const { slot } of this.borrowed.splice(0)) slot.owner.drop(slot);
  }

  private headerOf(payload: Uint8Array): TensorHeader {
    const { header, headerBytes } = this;
    let at = 0;
    while (at < headerBytes.length && payload[at] === headerBytes[at]) at++;
    if (header && at === headerBytes.length) return header;
    this.header = decodeTensorHeader(this.type, payload);
    this.headerBytes = Uint8Array.from(payload.subarray(0, this.header.headerBytes));
    return this.header;
  }
}
