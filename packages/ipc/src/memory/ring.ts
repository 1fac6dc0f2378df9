// One writer and one reader, in two processes. The counts are of bytes, and wrap at 2^32. A record is
// a word for its order, and then a message with its length, padded to 8 bytes. It never wraps: a
// word of `SKIP` sends the reader to the start.

/** The words of the header. Each has a cache line, and only one side writes it. */
const Word = { Written: 0, Read: 32, IsPolled: 64 } as const;
const HEADER_BYTES = 512;
const DATA_BYTES = 2 ** 17;
const SKIP = -1;

/** The memory of one ring. */
export const RING_BYTES: number = HEADER_BYTES + DATA_BYTES;

const recordBytes = (messageBytes: number): number => (4 + messageBytes + 7) & ~7;

/** Messages in shared memory. An object serves either the writer or the reader. */
export class Ring {
  private readonly header: Int32Array;
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  /** This side's count. */
  private count = 0;

  constructor(buffer: ArrayBuffer, byteOffset: number) {
    this.header = new Int32Array(buffer, byteOffset, HEADER_BYTES / 4);
    this.words = new Int32Array(buffer, byteOffset + HEADER_BYTES, DATA_BYTES / 4);
    this.bytes = new Uint8Array(buffer, byteOffset + HEADER_BYTES, DATA_BYTES);
  }

  /** Whether the reader will look at the ring again without being woken. */
  get isPolled(): boolean {
    return Atomics.load(this.header, Word.IsPolled) === 1;
  }

  set isPolled(value: boolean) {
    Atomics.store(this.header, Word.IsPolled, Number(value));
  }

  /** Adds a message, with an order that is not negative. False if there is no room. */
  write(order: number, message: Uint8Array): boolean {
    const size = recordBytes(message.length);
    let at = this.count & (DATA_BYTES - 1);
    const skipped = at + size > DATA_BYTES ? DATA_BYTES - at : 0;
    const used = (this.count - Atomics.load(this.header, Word.Read)) >>> 0;
    if (used + skipped + size > DATA_BYTES) return false;
    if (skipped > 0) {
      this.words[at / 4] = SKIP;
      at = 0;
    }
    this.words[at / 4] = order;
    this.bytes.set(message, at + 4);
    this.count = (this.count + skipped + size) | 0;
    Atomics.store(this.header, Word.Written, this.count);
    return true;
  }

  /** Gives `take` the next message, if there is one and it has this order. It must copy the bytes. */
  read(order: number, take: (message: Uint8Array) => void): boolean {
    const { words } = this;
    if (Atomics.load(this.header, Word.Written) === this.count) return false;
    let at = this.count & (DATA_BYTES - 1);
    const skipped = words[at / 4] === SKIP ? DATA_BYTES - at : 0;
    if (skipped > 0) at = 0;
    if (words[at / 4] !== order) return false;
    const length = 4 + (words[at / 4 + 1] >>> 0);
    this.count = (this.count + skipped + recordBytes(length)) | 0;
    take(this.bytes.subarray(at + 4, at + 4 + length));
    Atomics.store(this.header, Word.Read, this.count);
    return true;
  }
}
