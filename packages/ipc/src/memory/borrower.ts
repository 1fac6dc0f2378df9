import type { Block, IncomingTail } from '@hsdk/runtime/topics';
import { loadMapper, type MemfdMapper } from './mapper.ts';
import { type Answer, Loan, type Offer, releaseOf } from './protocol.ts';

/** A block as this process has mapped it. It is freed once it is neither known by its key nor lent. */
interface Mapping {
  readonly block: Block;
  isKnown: boolean;
  isLent: boolean;
  /** The bytes that were last lent. */
  data?: Uint8Array;
}

/** One frame's tensor, in the producer's memory. The frame is its first holder. */
export class BorrowedTail implements IncomingTail {
  readonly block: Block;
  private holders = 1;
  private mustRetire = false;

  constructor(
    private readonly borrower: Borrower,
    private readonly mapping: Mapping,
    readonly key: number,
    private readonly loan: number,
    readonly data: Uint8Array,
  ) {
    this.block = mapping.block;
  }

  hold(): void {
    this.holders++;
  }

  release(retire: boolean): void {
    this.mustRetire ||= retire;
    if (--this.holders === 0)
      this.borrower.end(this.mapping, releaseOf(this.loan, this.mustRetire));
  }
}

/** A subscriber's side of sharing memory over one connection. Its loans may outlast that. */
export class Borrower {
  /** By key. */
  private readonly mappings = new Map<number, Mapping>();
  declare private mapper: MemfdMapper;

  constructor(
    private readonly maxBytes: number,
    private readonly sendRelease: (message: number) => void,
  ) {}

  answer(offer: Offer): Answer {
    const { key, id, bytes } = offer;
    this.forget(key);
    const mapper = loadMapper();
    if (typeof mapper === 'string' || bytes > this.maxBytes) return { key, id, mapped: false };
    this.mapper = mapper;
    const block = mapper.open(offer);
    if (block) this.mappings.set(key, { block, isKnown: true, isLent: false });
    return { key, id, mapped: block !== undefined };
  }

  /** Takes a loan, which begins at `at`. Gives what is wrong with it, if it cannot be read. */
  borrow(view: DataView, at: number): BorrowedTail | string {
    const key = view.getUint32(at + Loan.Key);
    const loan = view.getUint32(at + Loan.Number);
    const length = view.getUint32(at + Loan.Length);
    const known = this.mappings.get(key);
    if (known === undefined || length > known.block.bytes)
      return 'it refers to shared memory that was not offered';
    const mapping = known.isLent ? this.mapAgain(known.block) : known;
    if (mapping === undefined) {
      this.sendRelease(releaseOf(loan, false));
      return 'this process can map no more shared memory';
    }
    mapping.isLent = true;
    const { address, bytes } = mapping.block;
    if (mapping.data?.length !== length)
      mapping.data = new Uint8Array(this.mapper.view(address, bytes), 0, length);
    return new BorrowedTail(this, mapping, key, loan, mapping.data);
  }

  /** Ends a loan that nothing holds. */
  end(mapping: Mapping, release: number): void {
    mapping.isLent = false;
    if (mapping.isKnown) this.mapper.revert(mapping.block);
    else this.mapper.free(mapping.block);
    this.sendRelease(release);
  }

  /** Frees each block as soon as it is not lent. */
  close(): void {
    for (const key of this.mappings.keys()) this.forget(key);
  }

  /** A tensor that is sent twice must not show what this process wrote to it the first time. */
  private mapAgain(known: Block): Mapping | undefined {
    const block = this.mapper.open(this.mapper.sourceOf(known));
    return block && { block, isKnown: false, isLent: false };
  }

  private forget(key: number): void {
    const mapping = this.mappings.get(key);
    if (mapping === undefined) return;
    this.mappings.delete(key);
    mapping.isKnown = false;
    if (!mapping.isLent) this.mapper.free(mapping.block);
  }
}
