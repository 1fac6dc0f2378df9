import { copyBytes } from '@hsdk/rosmsg/backend';

/** Bytes that are added at the end, in memory that grows and is used again. */
export class ByteList {
  length = 0;
  /** Replaced when the list grows. */
  view: DataView = new DataView(new ArrayBuffer(256));
  private memory = Buffer.from(this.view.buffer);

  get bytes(): Uint8Array {
    return this.memory.subarray(0, this.length);
  }

  /** Adds bytes that are yet to be written, and gives their offset. */
  extend(count: number): number {
    const at = this.length;
    this.length += count;
    if (this.length > this.memory.length) {
      const memory = Buffer.alloc(Math.max(this.length + 2 ** 12, 2 * at));
      memory.set(this.memory);
      this.memory = memory;
      this.view = new DataView(memory.buffer);
    }
    return at;
  }

  add(bytes: Uint8Array): void {
    const at = this.extend(bytes.length);
    copyBytes(bytes, this.memory, at);
  }

  addText(text: string): void {
    const at = this.extend(3 * text.length);
    this.length = at + this.memory.write(text, at);
  }

  /** For a short range, making a typed array of it would cost more than the copy. */
  addRange(from: DataView, start: number, count: number): void {
    if (count > 128) {
      this.add(new Uint8Array(from.buffer, from.byteOffset + start, count));
      return;
    }
    const at = this.extend(count);
    const { view } = this;
    let index = 0;
    for (; index + 4 <= count; index += 4)
      view.setInt32(at + index, from.getInt32(start + index, true), true);
    for (; index < count; index++) view.setUint8(at + index, from.getUint8(start + index));
  }
}
