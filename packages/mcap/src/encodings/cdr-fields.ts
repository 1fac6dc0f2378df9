import { CDR_HEADER_BYTES } from '@hsdk/rosmsg/backend';
import type { ByteList } from '../format/byte-list.ts';

/** Adds the header of a message in little-endian CDR, and gives where the message begins. */
export function beginCdr(to: ByteList): number {
  const start = to.extend(CDR_HEADER_BYTES);
  to.view.setUint32(start, 0x100, true);
  return start;
}

/** What stands before the bytes of a message whose one field is a sequence of them. */
export const BYTES_AT: number = CDR_HEADER_BYTES + 4;

/** Begins such a message. */
export function beginBytes(to: ByteList, count: number): void {
  beginCdr(to);
  const at = to.extend(4);
  to.view.setUint32(at, count, true);
}

/** Begins a message in a list, and adds the few kinds of field that stand before a tensor's bytes. */
export class CdrFields {
  private readonly start: number;

  constructor(private readonly to: ByteList) {
    this.start = beginCdr(to);
  }

  uint8(value: number): this {
    const at = this.to.extend(1);
    this.to.view.setUint8(at, value);
    return this;
  }

  /** Pads for a number of this size. */
  align(size: number): this {
    while ((this.to.length - this.start - CDR_HEADER_BYTES) % size !== 0) this.uint8(0);
    return this;
  }

  uint32(value: number): this {
    this.align(4);
    const at = this.to.extend(4);
    this.to.view.setUint32(at, value, true);
    return this;
  }

  /** A sequence of numbers of one size, from their bytes. An empty one has no padding. */
  sequence(bytes: Uint8Array, size: number): this {
    this.uint32(bytes.length / size);
    if (bytes.length > 0) this.align(size).to.add(bytes);
    return this;
  }

  /** Takes ASCII. */
  string(text: string): this {
    this.uint32(text.length + 1).to.addText(text);
    return this.uint8(0);
  }
}
