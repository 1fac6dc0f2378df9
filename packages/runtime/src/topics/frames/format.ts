import { limits, type PayloadType } from '@hsdk/graph';
import { maxPayloadBytes } from '@hsdk/graph/backend';

// A frame is the MessagePack of [version, producer, identity, sequence, samples]. `samples` is
// [epochNs, payload, epochNs, payload, …], or nil at the end of the stream.

export const FRAME_VERSION = 1;
export const FRAME_FIELDS = 5;
/** A 64-bit integer is read and written as two 32-bit halves. */
export const HALF = 2 ** 32;

/** What a frame may hold beside one sample of the largest size. */
const OVERHEAD_BYTES = 2 ** 20;

/** The size above which a frame of this type, or of an unknown one, is refused. */
export function maxFrameBytes(type: PayloadType | undefined): number {
  return ((type && maxPayloadBytes(type)) ?? limits.topicBytes) + OVERHEAD_BYTES;
}
