import {
  encodedSize,
  type FixedCodec,
  isFixedType,
  isTensorType,
  type PackedType,
  type PayloadType,
} from '@hsdk/graph';
import { SplitStamp } from '@hsdk/graph/add-on';
import { encodeTensorParts, encodeValue, ValueEncoder } from '@hsdk/graph/codec';
import type { TensorView } from '@hsdk/tensor';
import { EncodedValue } from '../../edges/storage/encoded-value.ts';
import { FRAME_HEADROOM } from '../transport.ts';
import { withChannelOrder } from './channel-order.ts';
import { FRAME_FIELDS, FRAME_VERSION, HALF } from './format.ts';
import { type Slab, Slabs } from './slabs.ts';

/** The uint64 of the sequence, and the array32 that begins the samples. */
const COUNTS_BYTES = 9 + 5;
/** The int64 of the stamp, and at most a bin32 before the payload. */
const SAMPLE_BYTES = 9 + 5;

/** Writes samples straight into frames. Each header has a fixed width, so counts are filled in last. */
export class FrameBuilder {
  private epochNs = 0n;
  private epoch = SplitStamp.of(0n);
  /** The samples appended so far, and those of them in the open frame. */
  sequence = 0;
  count = 0;
  private readonly slabs = new Slabs();
  private readonly encoder = new ValueEncoder();
  private readonly codec: FixedCodec | undefined;
  private readonly prefix: Uint8Array;
  private slab: Slab = this.slabs.take(0);
  private start = 0;
  private at = 0;

  constructor(
    producer: string,
    private readonly type: PayloadType,
    /** Takes each finished frame, with a hold on its slab. */
    private readonly onFrame: (bytes: Uint8Array, slab: Slab) => void,
  ) {
    this.codec = isFixedType(type) ? type.codec : undefined;
    this.prefix = encodeValue([FRAME_VERSION, withChannelOrder(producer, type), type.identity]);
    this.prefix[0] = 0x90 + FRAME_FIELDS;
  }

  /** The size of the open frame. */
  get bytes(): number {
    return this.at - this.start;
  }

  /** A frame with no samples. */
  greeting(): Uint8Array {
    return Uint8Array.from([...this.prefix, 0, 0x90]);
  }

  /** Sets the moment that the times of later samples are counted from. */
  setEpoch(epochNs: bigint): void {
    if (epochNs === this.epochNs) return;
    this.epochNs = epochNs;
    this.epoch = SplitStamp.of(epochNs);
  }

  /** Adds a value that its type accepts, captured `time` after the epoch. Throws a `CodecError`. */
  append(value: unknown, time: number): void {
    const { codec, type } = this;
    if (value instanceof EncodedValue) {
      const at = this.begin(value.size, time);
      value.copyTo(this.slab.view, at);
    } else if (codec !== undefined) {
      const at = this.begin(encodedSize(codec, value), time);
      codec.write(this.slab.view, at, value);
    } else if (isTensorType(type)) {
      const { header, data } = encodeTensorParts(type, value as TensorView);
      const at = this.begin(header.length + data.length, time);
      this.slab.bytes.set(header, at);
      this.slab.bytes.set(data, at + header.length);
    } else {
      const encoded = this.encoder.encode(value, type as PackedType);
      const at = this.begin(encoded.length, time);
      this.slab.bytes.set(encoded, at);
    }
  }

  /** Makes a frame of one tensor, all but the `tailBytes` of its elements. No frame may be open. */
  sealHead(header: Uint8Array, tailBytes: number, time: number): void {
    const at = this.begin(header.length, time, tailBytes);
    this.slab.bytes.set(header, at);
    this.seal();
  }

  /** Finishes the open frame, if there is one. */
  seal(): void {
    if (this.count === 0) return;
    const at = this.start + this.prefix.length + 9;
    this.slab.bytes[at] = 0xdd;
    this.slab.view.setUint32(at + 1, 2 * this.count);
    this.count = 0;
    this.finish();
  }

  /** Finishes it, and then makes the frame that ends the stream. */
  end(): void {
    this.seal();
    this.open(0);
    this.at -= 4;
    this.slab.bytes[this.at - 1] = 0xc0;
    this.finish();
  }

  /** Writes the head of a sample, and gives the place for its payload. */
  private begin(size: number, time: number, tailBytes = 0): number {
    const { epoch } = this;
    if (this.at + SAMPLE_BYTES + size > this.slab.bytes.length) this.seal();
    if (this.count === 0) this.open(SAMPLE_BYTES + size);
    const { view, bytes } = this.slab;
    let { at } = this;
    // Written out, since with a call of `SplitStamp.set` V8 may not inline this, and then boxes `time`.
    const high = Math.floor(time / HALF);
    const low = epoch.low + (time - high * HALF);
    bytes[at] = 0xd3;
    view.setInt32(at + 1, epoch.high + high + (low >= HALF ? 1 : 0));
    view.setUint32(at + 5, low >= HALF ? low - HALF : low);
    if (size < 256 && tailBytes === 0) {
      view.setUint16(at + 9, 0xc400 + size);
      at += 11;
    } else {
      bytes[at + 9] = 0xc6;
      view.setUint32(at + 10, size + tailBytes);
      at += 14;
    }
    this.at = at + size;
    this.count++;
    this.sequence++;
    return at;
  }

  private open(room: number): void {
    const { prefix, sequence } = this;
    const needed = FRAME_HEADROOM + prefix.length + COUNTS_BYTES + room;
    if (this.at + needed > this.slab.bytes.length) {
      this.slab.release();
      this.slab = this.slabs.take(needed);
      this.at = 0;
    }
    const { bytes, view } = this.slab;
    this.start = this.at + FRAME_HEADROOM;
    const at = this.start + prefix.length;
    bytes.set(prefix, this.start);
    bytes[at] = 0xcf;
    view.setUint32(at + 1, sequence / HALF);
    view.setUint32(at + 5, sequence % HALF);
    this.at = at + COUNTS_BYTES;
  }

  private finish(): void {
    const { slab, start, at } = this;
    this.start = at;
    this.onFrame(slab.bytes.subarray(start, at), slab.hold());
  }
}
