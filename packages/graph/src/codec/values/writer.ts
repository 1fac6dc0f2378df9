import { tooLarge } from '../errors.ts';
import { Unencodable } from './unencodable.ts';

/** The first bytes of one kind of item: with its length inside, then with 1, 2 and 4 bytes of it. */
export interface Family {
  /** The longest that needs no length field, or -1. */
  readonly inlineMax: number;
  readonly inline: number;
  /** 0 where there is no such form. */
  readonly with8: number;
  /** The form with 4 bytes follows it. */
  readonly with16: number;
}

export const MAP: Family = { inlineMax: 15, inline: 0x80, with8: 0, with16: 0xde };
export const ARRAY: Family = { inlineMax: 15, inline: 0x90, with8: 0, with16: 0xdc };
export const BINARY: Family = { inlineMax: -1, inline: 0, with8: 0xc4, with16: 0xc5 };
const TEXT: Family = { inlineMax: 31, inline: 0xa0, with8: 0xd9, with16: 0xda };
const EXTENSION: Family = { inlineMax: -1, inline: 0, with8: 0xc7, with16: 0xc8 };
const UNSIGNED: Family = { inlineMax: 127, inline: 0, with8: 0xcc, with16: 0xcd };

/** More than any number or header takes. Every write may count on this much room. */
const SPARE = 16;
const FIRST_BYTES = 512;
/** A buffer that has grown past this is let go. */
const KEPT_BYTES = 2 ** 22;
/** Up to this length, a loop writes text sooner than a call of the platform's encoder does. */
const SHORT_TEXT = 64;

// UTF-8 has no lone surrogates, and other readers drop a leading byte order mark.
const NOT_UTF8 = /^\uFEFF|\p{Cs}/u;
const utf8 = new TextEncoder();

function headerBytes(family: Family, length: number): number {
  if (length <= family.inlineMax) return 1;
  if (length < 0x100 && family.with8 !== 0) return 2;
  return length < 0x10000 ? 3 : 5;
}

/** Writes MessagePack's items, each in its shortest form, into a buffer that grows up to a bound. */
export class Writer {
  /** How many bytes have been written. */
  at = 0;
  bytes: Uint8Array = new Uint8Array(FIRST_BYTES);
  private view = new DataView(this.bytes.buffer);
  private maxBytes = 0;
  /** How far it can write without a closer look. */
  private limit = 0;

  begin(maxBytes: number): void {
    if (this.bytes.length > KEPT_BYTES) this.adopt(new Uint8Array(FIRST_BYTES));
    this.at = 0;
    this.maxBytes = maxBytes;
    this.limit = Math.min(maxBytes, this.bytes.length - SPARE);
  }

  /** Makes room for bytes that are sure to come, or refuses them. */
  reserve(count: number): void {
    if (this.at + count > this.limit) this.grow(count, count);
  }

  byte(value: number): void {
    this.reserve(1);
    this.bytes[this.at++] = value;
  }

  /** Writes any number but -0. */
  number(value: number): void {
    this.reserve(1);
    if (Number.isSafeInteger(value)) {
      this.integer(value);
      return;
    }
    this.bytes[this.at] = 0xcb;
    this.view.setFloat64(this.at + 1, value);
    this.at += 9;
  }

  /** Writes the fractions that an array starts with, and counts them. In a loop of their own, none is boxed. */
  fractions(array: readonly unknown[]): number {
    const { view } = this;
    const most = Math.min(array.length, (this.limit - this.at) / 9 - 1);
    let { at } = this;
    let count = 0;
    for (; count < most; count++, at += 9) {
      const item = array[count];
      if (typeof item !== 'number' || Math.floor(item) === item) break;
      view.setUint8(at, 0xcb);
      view.setFloat64(at + 1, item);
    }
    this.at = at;
    return count;
  }

  header(family: Family, length: number): void {
    this.reserve(1);
    this.at += this.headerAt(this.at, family, length);
  }

  /** Fills in a header for which `reserved` bytes were left at `start`, and moves the rest if need be. */
  finishHeader(start: number, reserved: number, family: Family, length: number): void {
    const extra = headerBytes(family, length) - reserved;
    if (extra !== 0) this.open(start + reserved, extra);
    this.headerAt(start, family, length);
  }

  /** Moves what follows `start`, to leave a gap. */
  open(start: number, gap: number): void {
    this.reserve(gap);
    this.bytes.copyWithin(start + gap, start, this.at);
    this.at += gap;
  }

  data(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  extension(type: number, data: Uint8Array): void {
    const fixed = [1, 2, 4, 8, 16].indexOf(data.length);
    if (fixed < 0) this.header(EXTENSION, data.length);
    else this.byte(0xd4 + fixed);
    this.byte(type);
    this.data(data);
  }

  /** Writes an extension of one byte, at the end or into a gap of three bytes. */
  mark(type: number, value: number, at = this.at): void {
    if (at === this.at) this.open(at, 3);
    this.bytes[at] = 0xd4;
    this.bytes[at + 1] = type;
    this.bytes[at + 2] = value;
  }

  /** Writes a string, unless UTF-8 cannot carry it. */
  text(text: string): boolean {
    const { length } = text;
    if (length > SHORT_TEXT) return this.anyText(text);
    this.reserve(length + 1);
    const { bytes } = this;
    const start = this.at + (length < 32 ? 1 : 2);
    for (let i = 0; i < length; i++) {
      const unit = text.charCodeAt(i);
      if (unit > 0x7f) return this.anyText(text);
      bytes[start + i] = unit;
    }
    if (length >= 32) bytes[this.at] = 0xd9;
    bytes[start - 1] = length < 32 ? 0xa0 + length : length;
    this.at = start + length;
    return true;
  }

  private anyText(text: string): boolean {
    if (NOT_UTF8.test(text)) return false;
    this.grow(text.length, 3 * text.length);
    const start = this.at;
    const reserved = headerBytes(TEXT, text.length);
    const { written } = utf8.encodeInto(text, this.bytes.subarray(start + reserved));
    this.at += reserved + written;
    this.finishHeader(start, reserved, TEXT, written);
    return true;
  }

  private integer(value: number): void {
    const { at, bytes, view } = this;
    if (value >= 0 && value < 2 ** 32) {
      this.at += this.headerAt(at, UNSIGNED, value);
    } else if (value >= 2 ** 32 || value < -(2 ** 31)) {
      bytes[at] = value > 0 ? 0xcf : 0xd3;
      view.setInt32(at + 1, Math.floor(value / 2 ** 32));
      view.setUint32(at + 5, value);
      this.at += 9;
    } else if (value >= -32) {
      bytes[this.at++] = value;
    } else {
      const size = value >= -0x80 ? 0 : value >= -0x8000 ? 1 : 2;
      bytes[at] = 0xd0 + size;
      view.setInt32(at + 1, value << (32 - (8 << size)));
      this.at += 1 + (1 << size);
    }
  }

  private headerAt(at: number, family: Family, length: number): number {
    const { bytes, view } = this;
    const size = headerBytes(family, length);
    if (size === 1) {
      bytes[at] = family.inline + length;
    } else if (size === 2) {
      bytes[at] = family.with8;
      bytes[at + 1] = length;
    } else if (size === 3) {
      bytes[at] = family.with16;
      view.setUint16(at + 1, length);
    } else {
      bytes[at] = family.with16 + 1;
      view.setUint32(at + 1, length);
    }
    return size;
  }

  private grow(least: number, most: number): void {
    if (this.at + least > this.maxBytes) {
      throw new Unencodable(`does not fit: ${tooLarge(this.maxBytes)}`);
    }
    const needed = this.at + most + SPARE;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(needed, 2 * this.bytes.length));
    larger.set(this.bytes.subarray(0, this.at));
    this.adopt(larger);
    this.limit = Math.min(this.maxBytes, larger.length - SPARE);
  }

  private adopt(bytes: Uint8Array): void {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}
