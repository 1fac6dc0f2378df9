import { magnitudeOf } from './extensions.ts';

/** Up to this length, a loop reads text sooner than a call of the platform's decoder does. */
const SHORT_TEXT = 24;

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
// A DataView of each input would cost more than the whole of a small message.
const scratch = new DataView(new ArrayBuffer(8));

/** Short texts, by a hash of their bytes. Labels and names recur, and then need no new string. */
const recent: string[] = new Array(512).fill('');

function isSpelt(text: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (text.length !== end - start) return false;
  for (let at = start; at < end; at++) if (text.charCodeAt(at - start) !== bytes[at]) return false;
  return true;
}

function asciiText(bytes: Uint8Array, start: number, end: number): string | undefined {
  const units = new Array<number>(end - start);
  for (let at = start; at < end; at++) {
    if (bytes[at] > 0x7f) return undefined;
    units[at - start] = bytes[at];
  }
  return String.fromCharCode(...units);
}

/** What is thrown for bytes that claim more than they hold. */
export function cutShort(): Error {
  return new Error('the bytes end before the value does');
}

/** Reads MessagePack's numbers, text and data, and never past the end. */
export class Reader {
  at = 0;
  private view: DataView | undefined = undefined;

  constructor(readonly bytes: Uint8Array) {}

  /** Passes over some bytes, and gives the place of the first. */
  take(count: number): number {
    const { at } = this;
    if (at + count > this.bytes.length) throw cutShort();
    this.at = at + count;
    return at;
  }

  /** Reads a number of 1, 2 or 4 bytes. */
  unsigned(width: number): number {
    const { bytes } = this;
    const at = this.take(width);
    if (width === 1) return bytes[at];
    return width === 2 ? (bytes[at] << 8) | bytes[at + 1] : this.wordAt(at) >>> 0;
  }

  signed(width: number): number {
    const unused = 32 - 8 * width;
    return (this.unsigned(width) << unused) >> unused;
  }

  /** Other languages write 64-bit integers that a number would round. */
  long(isSigned: boolean): number | bigint {
    const value = (isSigned ? this.signed(4) : this.unsigned(4)) * 2 ** 32 + this.unsigned(4);
    if (Number.isSafeInteger(value)) return value;
    const bits = magnitudeOf(this.bytes.subarray(this.at - 8, this.at));
    return isSigned ? BigInt.asIntN(64, bits) : bits;
  }

  float(): number {
    scratch.setInt32(0, this.wordAt(this.take(4)));
    return scratch.getFloat32(0);
  }

  double(): number {
    return this.doubleAt(this.take(8));
  }

  /** A view of the input, and no copy. */
  data(length: number): Uint8Array {
    return this.bytes.subarray(this.take(length), this.at);
  }

  text(length: number): string {
    const { bytes } = this;
    const start = this.take(length);
    const end = start + length;
    if (length > SHORT_TEXT) return utf8.decode(bytes.subarray(start, end));
    let hash = length;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + bytes[at]) | 0;
    const slot = hash & (recent.length - 1);
    if (isSpelt(recent[slot], bytes, start, end)) return recent[slot];
    const text = asciiText(bytes, start, end);
    if (text === undefined) return utf8.decode(bytes.subarray(start, end));
    recent[slot] = text;
    return text;
  }

  /** An array of nothing but doubles, if that comes next. Made apart from others, it boxes none. */
  doubles(length: number): number[] | undefined {
    const { bytes, at } = this;
    if (at + 9 * length > bytes.length) return undefined;
    for (let i = 0; i < length; i++) if (bytes[at + 9 * i] !== 0xcb) return undefined;
    if (length >= 16) this.view ??= new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const { view } = this;
    const items = new Array<number>(length);
    for (let i = 0; i < length; i++) {
      const place = at + 9 * i + 1;
      items[i] = view === undefined ? this.doubleAt(place) : view.getFloat64(place);
    }
    this.at = at + 9 * length;
    return items;
  }

  /** Passes over these bytes if they come next. */
  skipIf(expected: Uint8Array): boolean {
    const { bytes, at } = this;
    const { length } = expected;
    if (at + length > bytes.length) return false;
    for (let i = 0; i < length; i++) if (bytes[at + i] !== expected[i]) return false;
    this.at = at + length;
    return true;
  }

  private doubleAt(at: number): number {
    scratch.setInt32(0, this.wordAt(at));
    scratch.setInt32(4, this.wordAt(at + 4));
    return scratch.getFloat64(0);
  }

  private wordAt(at: number): number {
    const { bytes } = this;
    return (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
  }
}
