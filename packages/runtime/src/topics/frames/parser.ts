import { fullIdentityIn } from './channel-order.ts';
import { Cursor } from './cursor.ts';
import { FRAME_FIELDS, FRAME_VERSION } from './format.ts';

/** What the frames of one stream begin with. */
export interface StreamHeader {
  readonly producer: string;
  /** With the channel order, if the producer gives one. */
  readonly identity: string;
}

/** A frame whose structure is sound. */
export interface ParsedFrame {
  readonly header: StreamHeader;
  /** The sequence number of its next sample. At the end of a stream, how many samples there were. */
  sequence: number;
  /** The samples still to be read. */
  left: number;
  readonly ends: boolean;
  /** Positioned at its next sample. */
  readonly cursor: Cursor;
}

const MAX_PRODUCER_LENGTH = 256;

/** Checks frames. While their first bytes stay the same, it decodes no text, and gives one `header`. */
export class FrameParser {
  private prefix: Uint8Array = new Uint8Array(0);
  private header: StreamHeader | undefined;

  /** Throws an error that says how the frame is malformed. */
  parse(bytes: Uint8Array, tailBytes = 0): ParsedFrame {
    const cursor = new Cursor(bytes, bytes.length + tailBytes);
    const header = this.knownHeader(cursor) ?? this.readHeader(cursor);
    const sequence = cursor.count();
    const ends = cursor.nil();
    const left = ends ? 0 : cursor.array() / 2;
    if (!Number.isInteger(left))
      throw new TypeError('its samples are not pairs of a time and a payload');
    if (tailBytes > 0 && (left !== 1 || !header.identity.startsWith('tensor')))
      throw new TypeError('it refers to shared memory, and is not of one tensor');
    const first = cursor.at;
    for (let index = 0; index < left; index++) {
      cursor.integer();
      cursor.binary();
    }
    if (cursor.at !== cursor.end) throw new TypeError('more bytes follow its end');
    cursor.at = first;
    return { header, sequence, left, ends, cursor };
  }

  private knownHeader(cursor: Cursor): StreamHeader | undefined {
    const { prefix } = this;
    const { bytes } = cursor;
    for (let at = 0; at < prefix.length; at++) if (bytes[at] !== prefix[at]) return undefined;
    cursor.at = prefix.length;
    return this.header;
  }

  private readHeader(cursor: Cursor): StreamHeader {
    const fields = cursor.array();
    const version = cursor.count();
    if (version !== FRAME_VERSION) {
      throw new TypeError(
        `its version is ${version}, and this hsdk reads version ${FRAME_VERSION}`,
      );
    }
    if (fields !== FRAME_FIELDS)
      throw new TypeError(`it has ${fields} fields, not ${FRAME_FIELDS}`);
    const producer = cursor.text();
    const header = { producer, identity: fullIdentityIn(producer, cursor.text()) };
    if (header.producer.length > MAX_PRODUCER_LENGTH)
      throw new TypeError("its producer's id is too long");
    this.prefix = new Uint8Array(cursor.bytes.subarray(0, cursor.at));
    this.header = header;
    return header;
  }
}
