import type { PackedType } from '@hsdk/graph';
import { decodeValue } from '@hsdk/graph/codec';
import { Cargo } from './cargo.ts';
import { Field, type Records } from './records.ts';
import type { RingWriter } from './ring.ts';

/** The producer's side of a ring of strings or messages. */
export interface Packer {
  readonly writer: RingWriter;
  /** Holds the encoding of the value being sent. */
  readonly output: { readonly encoded: Uint8Array };
}

/**
 * Strings and messages. Their bytes lie one after another in an arena that wraps round, and a record
 * holds their place and length. One byte always stays free, so that full and empty differ.
 */
export class PackedCargo extends Cargo {
  private readonly arena: Uint8Array;
  private head = 0;
  private copy = new Uint8Array(0);

  constructor(
    private readonly records: Records,
    arena: SharedArrayBuffer,
    private readonly type: PackedType,
    private readonly packer: Packer | undefined,
  ) {
    super(records.view);
    this.arena = new Uint8Array(arena);
  }

  override fits(count: number): boolean {
    return this.free() >= count * this.type.maxBytes;
  }

  load(at: number): void {
    const { arena } = this;
    const { writer, output } = this.packer as Packer;
    const { encoded } = output;
    // Only a flow that drops gets here without room, since any other has asked whether this fits.
    while (this.free() < encoded.length) {
      writer.trim(Math.max(0, ((writer.written - writer.oldest()) | 0) - 1), () => {});
    }
    const room = arena.length - this.head;
    arena.set(encoded.subarray(0, room), this.head);
    if (encoded.length > room) arena.set(encoded.subarray(room));
    this.view.setUint32(at, this.head, true);
    this.view.setUint32(at + 4, encoded.length, true);
    this.head = (this.head + encoded.length) % arena.length;
  }

  override secure(at: number): void {
    const { arena } = this;
    const start = this.view.getUint32(at, true);
    const length = Math.min(this.view.getUint32(at + 4, true), this.type.maxBytes);
    if (length > this.copy.length) this.copy = new Uint8Array(2 * length);
    const first = arena.subarray(start, start + length);
    this.copy.set(first);
    if (first.length < length)
      this.copy.set(arena.subarray(0, length - first.length), first.length);
  }

  /** The schema is not run again: it passed the value as it was emitted. */
  unload(at: number): unknown {
    const bytes = this.copy.subarray(0, this.view.getUint32(at + 4, true));
    return this.type.seal(decodeValue(bytes, this.type));
  }

  private free(): number {
    const { writer } = this.packer as Packer;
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
