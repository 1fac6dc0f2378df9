import { copyBytes } from './copy-bytes.ts';
import { CDR_HEADER_BYTES } from './cursor.ts';

/** A `std_msgs/Header`. */
export interface Header {
  readonly stamp: { readonly sec: number; readonly nanosec: number };
  readonly frame_id: string;
}

const ASCII = /^[ -~]*$/;

/** Writes one message after another in little-endian CDR, each over the last. */
export class CdrWriter {
  /** Replaced when it grows, so read it after `take`. */
  view!: DataView;
  private buffer!: Buffer;
  private at = CDR_HEADER_BYTES;

  constructor() {
    this.use(Buffer.alloc(256));
    this.buffer[1] = 1;
  }

  /** Begins a message. */
  reset(): this {
    this.at = CDR_HEADER_BYTES;
    return this;
  }

  /** The message so far, which lasts until the next is begun. */
  get written(): Uint8Array {
    return new Uint8Array(this.buffer.buffer, 0, this.at);
  }

  /** How many bytes of `view` the message so far takes. */
  get length(): number {
    return this.at;
  }

  /** Makes room for `count` numbers of a size, and gives where in `view` they go. */
  take(size: number, count = 1): number {
    const padding = count === 0 ? 0 : (CDR_HEADER_BYTES - this.at) & (size - 1);
    const start = this.at + padding;
    const end = start + size * count;
    if (end > this.buffer.length) this.grow(end);
    for (let at = this.at; at < start; at++) this.buffer[at] = 0;
    this.at = end;
    return start;
  }

  uint8(value: number): void {
    const at = this.take(1);
    this.buffer[at] = value;
  }

  uint32(value: number): void {
    const at = this.take(4);
    this.view.setUint32(at, value, true);
  }

  string(text: string): void {
    // For a short name in ASCII, Node's encoder takes longer to call.
    if (text.length <= 32 && ASCII.test(text)) {
      this.uint32(text.length + 1);
      const start = this.take(1, text.length + 1);
      for (let at = 0; at < text.length; at++) this.buffer[start + at] = text.charCodeAt(at);
      this.buffer[start + text.length] = 0;
      return;
    }
    const length = Buffer.byteLength(text);
    this.uint32(length + 1);
    const at = this.take(1, length + 1);
    this.buffer.write(text, at);
    this.buffer[at + length] = 0;
  }

  /** The elements of a typed array, with no length before them. */
  numbers({ buffer, byteOffset, byteLength }: ArrayBufferView, size: number): void {
    const at = this.take(size, byteLength / size);
    copyBytes(new Uint8Array(buffer, byteOffset, byteLength), this.buffer, at);
  }

  header({ stamp, frame_id }: Header): void {
    this.uint32(stamp.sec);
    this.uint32(stamp.nanosec);
    this.string(frame_id);
  }

  private grow(needed: number): void {
    const larger = Buffer.alloc(Math.max(needed + 256, 2 * this.buffer.length));
    this.buffer.copy(larger, 0, 0, this.at);
    this.use(larger);
  }

  private use(buffer: Buffer): void {
    this.buffer = buffer;
    this.view = new DataView(buffer.buffer);
  }
}
