import { deflateRawSync, inflateRawSync } from 'node:zlib';

const PAGE_LENGTH = 4096;
const MAX_OPEN_PAGES = 16;

/**
 * A count for each sample of an output. Hours of them would take gigabytes, but they are regular
 * and are used roughly in order, so all but the pages last opened are kept compressed.
 */
export class UseCounts {
  /** As text, since each of zlib's results holds on to a much larger buffer. */
  private readonly packed = new Map<number, string>();
  private readonly open = new Map<number, Uint32Array>();
  private page: Uint32Array = new Uint32Array(0);
  private first = 0;

  /** Changes a sample's count, and gives what it then is. */
  add(sequence: number, change: number): number {
    if (sequence < this.first || sequence >= this.first + this.page.length) {
      this.first = sequence - (sequence % PAGE_LENGTH);
      this.page = this.open.get(this.first) ?? this.unpack(this.first);
    }
    const at = sequence - this.first;
    this.page[at] += change;
    return this.page[at];
  }

  private unpack(first: number): Uint32Array {
    const { open, packed } = this;
    const page = open.size < MAX_OPEN_PAGES ? new Uint32Array(PAGE_LENGTH) : this.packOldest();
    const text = packed.get(first);
    if (text) new Uint8Array(page.buffer).set(inflateRawSync(Buffer.from(text, 'latin1')));
    packed.delete(first);
    open.set(first, page);
    return page;
  }

  /** Gives that page's memory, cleared. */
  private packOldest(): Uint32Array {
    const [[first, page]] = this.open;
    this.open.delete(first);
    if (page.some(Boolean)) this.packed.set(first, deflateRawSync(page).toString('latin1'));
    return page.fill(0);
  }
}
