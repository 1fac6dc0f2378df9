import { CdrReader } from '@foxglove/cdr';
import { MAX_RECORD_BYTES, zstdContentSize } from '../storage/compression.ts';
import type { Store } from '../storage/contents.ts';
import { viewOf } from '../storage/records.ts';

/** A message's data, which are `view` from `start` to `end`, among those of its neighbours. */
export interface MessageBytes {
  readonly view: DataView;
  readonly start: number;
  readonly end: number;
}

/** The bytes before a CDR message's fields, from whose end alignment is counted. */
export const CDR_HEADER_BYTES = 4;

export function bytesOf({ view, start, end }: MessageBytes): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + start, end - start);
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

export function cdrOf(message: MessageBytes): CdrReader {
  cdrKind(message);
  return new CdrReader(bytesOf(message));
}

/** The message itself, of a bag that may have each one compressed. */
export function unpacked(store: Store, message: MessageBytes): MessageBytes {
  if (!store.compressedMessages) return message;
  const { buffer, byteOffset, length } = bytesOf(message);
  const frame = Buffer.from(buffer, byteOffset, length);
  const size = zstdContentSize(frame);
  const data = size <= MAX_RECORD_BYTES && store.codecs.get('zstd')?.(frame, size);
  if (!data) throw new Error('it is no zstd frame of a known size');
  return { view: viewOf(data), start: 0, end: data.length };
}
