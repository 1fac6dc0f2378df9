// A fragmented MP4 (ISO 14496-12) is a header, and then pairs of boxes that each stand alone. So a
// file can begin at any key frame, and plays however it is cut off.

/** The ticks in a second of a file's time. */
export const TIMESCALE = 60_000;

const BOX_HEAD = 8;
const IDR_SLICE = 5;

const typeAt = (bytes: Buffer, at: number): string => bytes.toString('latin1', at + 4, at + 8);

/** Where the contents of the first box of a type begin, among the boxes from `at` on. */
function contentsOf(bytes: Buffer, type: string, at = 0): number {
  let box = at;
  while (typeAt(bytes, box) !== type) box += bytes.readUInt32BE(box);
  return box + BOX_HEAD;
}

/** Whether a fragment of H.264 can be decoded without those before it. */
export function isKeyFrame(fragment: Buffer): boolean {
  let at = contentsOf(fragment, 'mdat');
  for (; at < fragment.length; at += 4 + fragment.readUInt32BE(at)) {
    if ((fragment[at + 4] & 0x1f) === IDR_SLICE) return true;
  }
  return false;
}

/** Gives a fragment its number in a file, from 1, and its time there. */
export function placeFragment(fragment: Buffer, sequence: number, ticks: number): void {
  const moof = contentsOf(fragment, 'moof');
  const traf = contentsOf(fragment, 'traf', moof);
  // Both follow four bytes of version and flags.
  fragment.writeUInt32BE(sequence, contentsOf(fragment, 'mfhd', moof) + 4);
  fragment.writeBigUInt64BE(BigInt(ticks), contentsOf(fragment, 'tfdt', traf) + 4);
}

/** Cuts a stream into its header and its fragments. */
export class FragmentReader {
  #header: Buffer | undefined;
  #pending: Buffer = Buffer.alloc(0);
  /** The end of the last whole box in `#pending`. */
  #scanned = 0;

  constructor(private readonly onFragment: (fragment: Buffer, header: Buffer) => void) {}

  push(chunk: Buffer): void {
    this.#pending = this.#pending.length > 0 ? Buffer.concat([this.#pending, chunk]) : chunk;
    while (this.#scanned + BOX_HEAD <= this.#pending.length) {
      const end = this.#scanned + this.#pending.readUInt32BE(this.#scanned);
      if (end > this.#pending.length) return;
      const type = typeAt(this.#pending, this.#scanned);
      this.#scanned = end;
      if (type === 'moov') this.#header = this.#take();
      else if (type === 'mdat') this.onFragment(this.#take(), this.#header as Buffer);
    }
  }

  /** Copies, so that a fragment that is held for long keeps no larger buffer alive. */
  #take(): Buffer {
    const bytes = Buffer.allocUnsafeSlow(this.#scanned);
    this.#pending.copy(bytes);
    this.#pending = this.#pending.subarray(this.#scanned);
    this.#scanned = 0;
    return bytes;
  }
}
