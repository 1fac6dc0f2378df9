import { decodeValue, encodeValue } from '@hsdk/graph/codec';
import { FRAME_HEADROOM, type Slab, type Slabs } from '@hsdk/runtime/topics';

/** On the socket, each message follows its length as a little-endian u32. */
export const LENGTH_BYTES: number = FRAME_HEADROOM;
/** The least room that is kept for a message, however small the last was. */
const MIN_READ_BYTES = 2 ** 14;

/** A frame with its length, which is written in the room before it, and counts its tail too. */
export function inPlace({ buffer, byteOffset, length }: Uint8Array, tailBytes = 0): Buffer {
  const message = Buffer.from(buffer, byteOffset - LENGTH_BYTES, LENGTH_BYTES + length);
  message.writeUInt32LE(length + tailBytes);
  return message;
}

/** A copy of some bytes, with their length. */
export function withLength(bytes: Uint8Array): Buffer {
  return inPlace(Buffer.concat([new Uint8Array(LENGTH_BYTES), bytes]).subarray(LENGTH_BYTES));
}

/** A small value as a message. */
export function control(value: unknown): Buffer {
  return withLength(encodeValue(value));
}

const counts: Buffer[] = new Array(513);

/**
 * An integer as a message. The usual ones are made once: a steady trickle of small buffers keeps each of
 * Node's shared blocks alive until it is old, and those then pile up between full collections.
 */
export function countMessage(count: number): Buffer {
  if (Math.abs(count) > 256) return control(count);
  counts[256 + count] ??= control(count);
  return counts[256 + count];
}

/** The value in a control message; undefined if it is malformed. */
export function controlValue(bytes: Uint8Array): unknown {
  // Most are integers of one byte.
  const small = (bytes[0] << 24) >> 24;
  if (bytes.length === 1 && small >= -32) return small;
  try {
    return decodeValue(bytes);
  } catch {
    return undefined;
  }
}

/** Takes the messages of a socket. */
export interface MessageSink {
  /** To keep the bytes beyond this call, hold their slab. */
  message(bytes: Uint8Array, slab: Slab): void;
  /** Hears of a message over the limit as soon as its length has come. Its bytes are thrown away. */
  oversized(length: number): void;
}

/** Cuts a socket's bytes into messages. The kernel writes them where they will stay. */
export class Splitter {
  private slab: Slab;
  private start = 0;
  private end = 0;
  private toDiscard = 0;
  /** The size of the message that is under way, or else of the last, as a guess at the next. */
  private expected = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly sink: MessageSink,
    private readonly slabs: Slabs,
  ) {
    this.slab = slabs.take(0);
  }

  /** Gives its memory back, once its socket has closed. */
  dispose(): void {
    this.slab.release();
  }

  /** Where the next bytes go. */
  room(): Uint8Array {
    const { slab, start, end, expected } = this;
    const needed = Math.max(expected, MIN_READ_BYTES);
    if (start + needed > slab.bytes.length) {
      this.slab = this.slabs.take(needed);
      this.slab.bytes.set(slab.bytes.subarray(start, end));
      slab.release();
      this.start = 0;
      this.end = end - start;
    }
    return this.slab.bytes.subarray(this.end);
  }

  /** Hears that so many bytes were put there. */
  filled(count: number): void {
    const { slab } = this;
    this.end += count;
    for (;;) {
      const discarded = Math.min(this.toDiscard, this.end - this.start);
      this.toDiscard -= discarded;
      this.start += discarded;
      const from = this.start + LENGTH_BYTES;
      if (from > this.end) return;
      const length = slab.view.getUint32(this.start, true);
      if (length > this.maxBytes) {
        this.toDiscard = LENGTH_BYTES + length;
        this.sink.oversized(length);
        continue;
      }
      this.expected = LENGTH_BYTES + length;
      if (from + length > this.end) return;
      this.start = from + length;
      this.sink.message(slab.bytes.subarray(from, this.start), slab);
    }
  }

  /** Takes bytes that were read elsewhere. */
  take(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length; ) {
      const room = this.room();
      const part = chunk.subarray(at, at + room.length);
      room.set(part);
      at += part.length;
      this.filled(part.length);
    }
  }
}
