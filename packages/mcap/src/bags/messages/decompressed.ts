import { bytesOf, type MessageBytes } from '@hsdk/rosmsg/backend';
import { viewOf } from '../../format/records.ts';
import { MAX_RECORD_BYTES, zstdContentSize } from '../storage/compression.ts';
import type { BagStore } from '../storage/contents.ts';

/** The message itself, of a bag that may have each one compressed. */
export function decompressedMessage(store: BagStore, message: MessageBytes): MessageBytes {
  if (!store.compressedMessages) return message;
  const { buffer, byteOffset, length } = bytesOf(message);
  const frame = Buffer.from(buffer, byteOffset, length);
  const size = zstdContentSize(frame);
  const data = size <= MAX_RECORD_BYTES && store.codecs.get('zstd')?.(frame, size);
  if (!data) throw new Error('it is no zstd frame of a known size');
  return { view: viewOf(data), start: 0, end: data.length };
}
