import { RuntimeError } from '@hsdk/diagnostics';
import { limits, type PackedType } from '@hsdk/graph';
import { freezeDecoded } from '@hsdk/graph/add-on';
import { decodeValue } from '@hsdk/graph/codec';
import { Payloads } from './payloads.ts';
import { Field, type Records } from './records.ts';
import type { RingWriter } from './ring.ts';

/** From this size on, copying a value costs more than setting the copy up. */
const LARGE_BYTES = 256;

function burstTooLarge(): RuntimeError {
  const message = `an activation may send another thread ${limits.burstBytes} bytes of strings or messages on one output; spread them over several activations`;
  return new RuntimeError('ResourceExhausted', message);
}

/** The producer's side of a ring of strings or messages. */
export interface EncodedSource {
  readonly writer: RingWriter;
  /** Holds the encoding of the value being sent. */
  readonly output: { readonly encoded: Uint8Array };
}

/**
 * Strings and messages. Their bytes lie one after another in an arena that wraps round, and a record
 * holds their place and length. One byte always stays free, so that full and empty differ.
 */
export class PackedPayloads extends Payloads {
  private readonly arena = this.records.arena;
  private head = 0;
  /** Whether its producer asks for room, which that of a flow that drops never does. */
  private isLossless = false;
  private copy = new Uint8Array(0);
  /** On a flow that drops, the bytes of the record that is to be read next. */
  private copied: Uint8Array | undefined;

  constructor(
    private readonly records: Records,
    private readonly type: PackedType,
    private readonly source: EncodedSource | undefined,
  ) {
    super(records.view);
  }

  override fits(count: number): boolean {
    const { maxBytes } = this.type;
    this.isLossless = true;
    return this.free() >= Math.min(count * maxBytes, Math.max(limits.burstBytes, maxBytes));
  }

  override alwaysFits(count: number): boolean {
    return this.arena.length > count * this.type.maxBytes;
  }

  write(at: number): void {
    const { arena } = this;
    const { writer, output } = this.source as EncodedSource;
    const { encoded } = output;
    const { length } = encoded;
    // V8 copies to and from shared memory a byte at a time, unless both places are aligned.
    const alignMask = length >= LARGE_BYTES && length + 7 <= this.type.maxBytes ? 7 : 0;
    while (this.free() < length + alignMask) {
      if (this.isLossless) throw burstTooLarge();
      writer.trim(Math.max(0, ((writer.written - writer.oldest()) | 0) - 1), () => {});
    }
    const start = (this.head + (-this.head & alignMask)) % arena.length;
    const room = arena.length - start;
    arena.set(length > room ? encoded.subarray(0, room) : encoded, start);
    if (length > room) arena.set(encoded.subarray(room));
    this.view.setUint32(at, start, true);
    this.view.setUint32(at + 4, length, true);
    this.head = (start + length) % arena.length;
  }

  override copyOut(at: number): void {
    this.copied = this.gather(at);
  }

  /** The schema is not run again: it passed the value as it was emitted. */
  read(at: number): unknown {
    const start = this.view.getUint32(at, true);
    const end = start + this.view.getUint32(at + 4, true);
    // A large value is copied out first: the decoder's unaligned copies from shared memory are slower.
    const inPlace = end - start < LARGE_BYTES && end <= this.arena.length;
    const bytes = this.copied ?? (inPlace ? this.arena.subarray(start, end) : this.gather(at));
    return freezeDecoded(decodeValue(bytes, this.type));
  }

  /** Copies a record's bytes out of the arena. */
  private gather(at: number): Uint8Array {
    const { arena } = this;
    const start = this.view.getUint32(at, true);
    const length = Math.min(this.view.getUint32(at + 4, true), this.type.maxBytes);
    if (length > this.copy.length) this.copy = new Uint8Array(2 * length);
    const first = arena.subarray(start, start + length);
    this.copy.set(first);
    if (first.length < length)
      this.copy.set(arena.subarray(0, length - first.length), first.length);
    return this.copy.subarray(0, length);
  }

  private free(): number {
    const { writer } = this.source as EncodedSource;
    const { length } = this.arena;
    const oldest = writer.oldest();
    if (oldest === writer.written) {
      // An empty arena begins again, so that one whose reader keeps up touches few pages.
      this.head = 0;
      return length - 1;
    }
    const tail = this.view.getUint32(this.records.offsetOf(oldest) + Field.Payload, true);
    return (tail - this.head - 1 + length) % length;
  }
}
