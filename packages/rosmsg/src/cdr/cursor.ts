/** The bytes before a CDR message's fields, from whose end alignment is counted. */
export const CDR_HEADER_BYTES = 4;

/** A message's data, which are `view` from `start` to `end`, among those of its neighbours. */
export interface MessageBytes {
  readonly view: DataView;
  readonly start: number;
  readonly end: number;
}

/** A message's bytes, in place. */
export function bytesOf({ view, start, end }: MessageBytes): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + start, end - start);
}

/** Some bytes as one whole message. */
export function messageOf(bytes: Uint8Array): MessageBytes {
  const { buffer, byteOffset, length } = bytes;
  return { view: new DataView(buffer, byteOffset, length), start: 0, end: length };
}

/** Refuses a length that the rest of the message cannot hold. */
export function checkRoom(needed: number, left: number): void {
  if (needed > left) throw new Error(`it ends ${needed - left} bytes too early`);
}

/** The second byte of a CDR header: odd for little-endian, and over 1 for CDR 2, where doubles align to 4. */
export function cdrKind({ view, start, end }: MessageBytes): number {
  checkRoom(CDR_HEADER_BYTES, end - start);
  const kind = view.getUint16(start);
  if (kind <= 1 || kind >> 1 === 0x3 || kind >> 1 === 0x8) return kind;
  throw new Error(
    kind === 0x28b5
      ? "it is compressed; name the bag's folder, whose metadata.yaml says how"
      : 'it is not in plain CDR',
  );
}

// By default it would drop a U+FEFF from the start of a string.
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * Steps through a message's fields, and never past its end. Foxglove's reader allocates whatever a
 * length says, and takes longer to construct than a small message does to read.
 */
export class CdrCursor {
  readonly view: DataView;
  readonly isLittle: boolean;
  /** Where in `view` the fields begin and end, and the next one is. */
  readonly origin: number;
  readonly end: number;
  at: number;
  private readonly alignmentMask: number;

  constructor(message: MessageBytes) {
    const kind = cdrKind(message);
    this.view = message.view;
    this.isLittle = (kind & 1) === 1;
    this.origin = this.at = message.start + CDR_HEADER_BYTES;
    this.end = message.end;
    this.alignmentMask = kind > 1 ? 3 : 7;
  }

  /** Steps over `count` numbers of a size, and gives where they are. */
  take(size: number, count = 1): number {
    // Nothing is padded for an empty sequence.
    const padding = count === 0 ? 0 : (this.origin - this.at) & (size - 1) & this.alignmentMask;
    const at = this.at + padding;
    checkRoom(size * count, this.end - at);
    this.at = at + size * count;
    return at;
  }

  /** Refuses more after the last field than padding. */
  checkEnd(): void {
    const left = this.end - this.at;
    if (left >= 8) throw new Error(`it has ${left} bytes after the last field of its type`);
  }

  uint8(): number {
    return this.view.getUint8(this.take(1));
  }

  uint32(): number {
    return this.view.getUint32(this.take(4), this.isLittle);
  }

  /** A sequence of bytes, in place. */
  bytes(): Uint8Array {
    const length = this.uint32();
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.take(1, length), length);
  }

  string(): string {
    const { view } = this;
    const start = this.take(1, this.uint32());
    // Its last byte is a zero.
    const end = Math.max(start, this.at - 1);
    // For a short name in ASCII, the decoder takes longer to call.
    if (end - start <= 12) {
      let text = '';
      let at = start;
      while (at < end && view.getInt8(at) >= 0) text += String.fromCharCode(view.getInt8(at++));
      if (at === end) return text;
    }
    return utf8.decode(bytesOf({ view, start, end }));
  }
}
