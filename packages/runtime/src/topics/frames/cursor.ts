import { joinStamp } from '@hsdk/graph/add-on';
import { HALF } from './format.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * Reads the few MessagePack types of a frame in place, in any of their widths. It throws for any
 * other type, and for a length that runs past the end.
 */
export class Cursor {
  at = 0;
  /** The halves of the last integer. */
  high = 0;
  low = 0;
  readonly view: DataView;

  /** The frame may `end` beyond these bytes, in a bin. */
  constructor(
    readonly bytes: Uint8Array,
    readonly end: number = bytes.length,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Reads a nil, if that is next. */
  nil(): boolean {
    if (this.bytes[this.at] !== 0xc0) return false;
    this.at++;
    return true;
  }

  /** Reads an integer into `high` and `low`. */
  integer(): void {
    const head = this.bytes[this.at++];
    if (head === 0xd3 || head === 0xcf) {
      const at = this.skip(8);
      this.high = head === 0xd3 ? this.view.getInt32(at) : this.view.getUint32(at);
      this.low = this.view.getUint32(at + 4);
      return;
    }
    const value = this.narrowInteger(head);
    this.high = Math.floor(value / HALF);
    this.low = value - this.high * HALF;
  }

  /** The last integer. */
  bigint(): bigint {
    return joinStamp(this);
  }

  /** Reads an integer that a number holds exactly, and that is not negative. */
  count(): number {
    this.integer();
    const value = this.high * HALF + this.low;
    return value >= 0 && Number.isSafeInteger(value) ? value : this.expected('a count');
  }

  /** Reads the head of an array, and gives its length. */
  array(): number {
    const head = this.bytes[this.at++];
    if (head >> 4 === 9) return head & 15;
    return head === 0xdc || head === 0xdd
      ? this.unsigned(2 << (head - 0xdc))
      : this.expected('an array');
  }

  /** Steps over a bin, and gives where its bytes begin; they end at `at`. */
  binary(): number {
    const head = this.bytes[this.at++];
    return head >= 0xc4 && head <= 0xc6
      ? this.skip(this.unsigned(1 << (head - 0xc4)))
      : this.expected('a bin');
  }

  text(): string {
    const head = this.bytes[this.at++];
    const isShort = head >> 5 === 5;
    if (!isShort && !(head >= 0xd9 && head <= 0xdb)) this.expected('a str');
    const start = this.skip(isShort ? head & 31 : this.unsigned(1 << (head - 0xd9)));
    return utf8.decode(this.bytes.subarray(start, this.at));
  }

  private narrowInteger(head: number): number {
    if (head < 0x80) return head;
    if (head >= 0xe0) return head - 0x100;
    if (head >= 0xcc && head <= 0xce) return this.unsigned(1 << (head - 0xcc));
    if (head >= 0xd0 && head <= 0xd2) {
      const width = 1 << (head - 0xd0);
      return (this.unsigned(width) << (32 - 8 * width)) >> (32 - 8 * width);
    }
    // JavaScript's encoders write a number above 32 bits as a float.
    const value = head === 0xcb ? this.view.getFloat64(this.skip(8)) : Number.NaN;
    return Number.isSafeInteger(value) ? value : this.expected('an exact integer');
  }

  private unsigned(width: number): number {
    const at = this.skip(width);
    if (width === 1) return this.bytes[at];
    return width === 2 ? this.view.getUint16(at) : this.view.getUint32(at);
  }

  private skip(size: number): number {
    const { at } = this;
    this.at = at + size;
    if (this.at > this.end) throw new RangeError('it is cut short');
    return at;
  }

  private expected(what: string): never {
    if (this.at > this.bytes.length) throw new RangeError('it is cut short');
    throw new TypeError(`it needs ${what} before byte ${this.at}`);
  }
}
