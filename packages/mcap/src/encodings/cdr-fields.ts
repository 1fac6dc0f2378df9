import type { ByteList } from '../format/byte-list.ts';
import { CDR_HEADER_BYTES } from '../format/cdr.ts';

/** Adds the header of a message in little-endian CDR, and gives where the message begins. */
export function beginCdr(to: ByteList): number {
  const start = to.extend(CDR_HEADER_BYTES);
  to.view.setUint32(start, 0x100, true);
  return start;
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

  uint32(value: number): this {
    while ((this.to.length - this.start) % 4 !== 0) this.uint8(0);
    const at = this.to.extend(4);
    this.to.view.setUint32(at, value, true);
    return this;
  }

  /** Takes ASCII. */
  string(text: string): this {
    this.uint32(text.length + 1).to.addText(text);
    return this.uint8(0);
  }
}
