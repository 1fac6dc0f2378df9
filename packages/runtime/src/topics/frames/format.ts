import { limits, type PayloadType } from '@hsdk/graph';
import { maxPayloadBytes } from '@hsdk/graph/backend';

// A frame is the MessagePack of [version, producer, identity, sequence, samples]. `samples` is
// [epochNs, payload, epochNs, payload, …], or nil at the end of the stream.

export const FRAME_VERSION = 1;
export const FRAME_FIELDS = 5;
/** A stamp crosses as two 32-bit halves, which keeps it exact without a bigint for each sample. */
export const HALF = 2 ** 32;

/** What a frame may hold beside one sample of the largest size. */
const OVERHEAD_BYTES = 2 ** 20;

/** The size above which a frame of this type, or of an unknown one, is refused. */
export function maxFrameBytes(type: PayloadType | undefined): number {
  return ((type && maxPayloadBytes(type)) ?? limits.topicBytes) + OVERHEAD_BYTES;
}

/** The moment that times are counted from, in halves. */
export class Epoch {
  high = 0;
  low = 0;
  private ns = 0n;

  set(epochNs: bigint): void {
    if (epochNs === this.ns) return;
    this.ns = epochNs;
    this.high = Number(epochNs >> 32n);
    this.low = Number(epochNs & 0xffff_ffffn);
  }
}
