import { randomUUID } from 'node:crypto';
import type { IncomingFrame } from '@hsdk/runtime/topics';
import { headers, type MsgHdrs, type NatsConnection } from '@nats-io/transport-node';

/** Its value is `id offset total`. */
const HEADER = 'Hsdk-Piece';
const HEADER_BYTES = 128;
export const MAX_MESSAGE_BYTES: number = 2 ** 20;
/** Small enough for a slow link to show progress, and for several to be under way on it. */
const PIECE_BYTES = 2 ** 16;

/** One NATS message: a whole frame, or a piece of one. */
export interface Piece {
  readonly data: Uint8Array;
  readonly headers?: MsgHdrs | undefined;
}

/** Cuts a frame that is over the server's limit on a message, into pieces of at most `pieceBytes`. */
export function cut(
  bytes: Uint8Array,
  connection: NatsConnection,
  pieceBytes: number = PIECE_BYTES,
): Piece[] {
  const limit = Math.min(connection.info?.max_payload ?? MAX_MESSAGE_BYTES, MAX_MESSAGE_BYTES);
  const room = Math.max(1, limit - HEADER_BYTES);
  if (bytes.length <= room) return [{ data: bytes }];
  const size = Math.min(room, pieceBytes);
  const id = randomUUID();
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) => {
    const piece = { data: bytes.subarray(index * size, (index + 1) * size), headers: headers() };
    piece.headers.set(HEADER, `${id} ${index * size} ${bytes.length}`);
    return piece;
  });
}

/** Where a message lies in its frame. The numbers are NaN if its header is malformed. */
export interface Extent {
  readonly id: string;
  readonly offset: number;
  readonly total: number;
}

/** Undefined for a message that is a whole frame. */
export function extentOf({ headers }: Pick<Piece, 'headers'>): Extent | undefined {
  const header = headers?.get(HEADER);
  if (!header) return undefined;
  const [, id, offset, total] = /^(\S+) (\d+) (\d+)$/.exec(header) ?? [];
  return { id, offset: Number(offset), total: Number(total) };
}

/** A frame, or why there is none. */
export type Joined = Pick<IncomingFrame, 'bytes' | 'problem'>;

const refused = (problem: string): Joined => ({ bytes: new Uint8Array(0), problem });

/** Puts frames together again. One that lacks a piece is let go, and shows as a gap in the sequence. */
export class Joiner {
  private partial: { readonly id: string; readonly bytes: Uint8Array; filled: number } | undefined;

  constructor(private readonly maxBytes: number) {}

  /** The id of the frame that it has a part of, if any. */
  get joining(): string | undefined {
    return this.partial?.id;
  }

  /** Gives the frame that this message completes, if any. */
  add(piece: Piece): Joined | undefined {
    const { data } = piece;
    const extent = extentOf(piece);
    if (extent === undefined) {
      this.partial = undefined;
      return this.tooLarge(data.length) ?? { bytes: data };
    }
    const { id, offset, total } = extent;
    if (!(offset + data.length <= total)) return refused(`its ${HEADER} header is malformed`);
    if (offset === 0 && this.partial?.id !== id) {
      const problem = this.tooLarge(total);
      this.partial = problem ? undefined : { id, bytes: Buffer.allocUnsafeSlow(total), filled: 0 };
      if (problem) return problem;
    }
    const { partial } = this;
    if (partial?.id !== id || offset !== partial.filled || total !== partial.bytes.length)
      return undefined;
    partial.bytes.set(data, offset);
    partial.filled += data.length;
    if (partial.filled < total) return undefined;
    this.partial = undefined;
    return { bytes: partial.bytes };
  }

  private tooLarge(bytes: number): Joined | undefined {
    return bytes > this.maxBytes
      ? refused(`it takes ${bytes} bytes, and the limit is ${this.maxBytes}`)
      : undefined;
  }
}
