import { crc32 } from 'node:zlib';
import { joinStamp, nsBetween, SplitStamp, type StampHalves } from '@hsdk/graph/add-on';
import type { ChunkIndex } from '@mcap/core';
import { ByteList } from './byte-list.ts';
import { RECORD_HEAD_BYTES } from './file-bytes.ts';
import { Opcode } from './library.ts';
import { CHANNEL_AT, DATA_AT, LOG_TIME_AT, type StoredRecords } from './records.ts';

/**
 * The messages of one MCAP chunk, and their indexes. The library's builder copies each message twice
 * and allocates for each, which took most of the writer's time; here a message is encoded in place.
 */
export class ChunkBuilder {
  readonly records: ByteList = new ByteList();
  private readonly startTime = new SplitStamp();
  private readonly endTime = new SplitStamp();
  /** By channel: a message index record, or nothing while the channel has no message. */
  private readonly indexes: ByteList[] = [];
  private messageAt = 0;

  /** Begins a message, whose data is then added to `records`. */
  beginMessage(channel: number, sequence: number, time: StampHalves, stamp: StampHalves): void {
    const { records } = this;
    const at = records.extend(DATA_AT);
    const { view } = records;
    view.setUint16(at + CHANNEL_AT, channel, true);
    view.setUint32(at + CHANNEL_AT + 2, sequence, true);
    setTime(view, at + LOG_TIME_AT, time);
    setTime(view, at + LOG_TIME_AT + 8, stamp);
    this.messageAt = at;
    if (at === 0 || nsBetween(this.startTime, time) < 0) this.startTime.set(time, 0);
    if (at === 0 || nsBetween(this.endTime, time) > 0) this.endTime.set(time, 0);

    this.indexes[channel] ??= new ByteList();
    const index = this.indexes[channel];
    if (index.length === 0) index.extend(RECORD_HEAD_BYTES + 6);
    const entry = index.extend(16);
    setTime(index.view, entry, time);
    setLength(index.view, entry + 8, at);
  }

  endMessage(): void {
    const { view, length } = this.records;
    setHead(view, this.messageAt, Opcode.MESSAGE, length - this.messageAt);
  }

  /**
   * The bytes of the chunk and its message indexes, for a file that has reached `position`, and its
   * entry in the summary. They last until `clear`.
   */
  encode(position: number, compressed?: StoredRecords): [pieces: Uint8Array[], index: ChunkIndex] {
    const { compression = '', bytes = this.records.bytes } = compressed ?? {};
    const head = this.head(compression, bytes.length);
    const chunkLength = head.length + bytes.length;
    const messageIndexOffsets = new Map<number, bigint>();
    const indexes: Uint8Array[] = [];
    let indexLength = 0;
    for (const [channel, index] of this.indexes.entries()) {
      if (!index?.length) continue;
      setHead(index.view, 0, Opcode.MESSAGE_INDEX, index.length);
      index.view.setUint16(RECORD_HEAD_BYTES, channel, true);
      index.view.setUint32(RECORD_HEAD_BYTES + 2, index.length - RECORD_HEAD_BYTES - 6, true);
      messageIndexOffsets.set(channel, BigInt(position + chunkLength + indexLength));
      indexes.push(index.bytes);
      indexLength += index.length;
    }
    const chunkIndex = {
      messageStartTime: joinStamp(this.startTime),
      messageEndTime: joinStamp(this.endTime),
      chunkStartOffset: BigInt(position),
      chunkLength: BigInt(chunkLength),
      messageIndexOffsets,
      messageIndexLength: BigInt(indexLength),
      compression,
      compressedSize: BigInt(bytes.length),
      uncompressedSize: BigInt(this.records.length),
    };
    return [[head, bytes, Buffer.concat(indexes)], chunkIndex];
  }

  clear(): void {
    for (const list of [this.records, ...this.indexes]) if (list) list.length = 0;
  }

  /** The chunk record's bytes before `records`, or before what they are compressed to. */
  private head(compression: string, storedBytes: number): Uint8Array {
    const { length, bytes } = this.records;
    const view = new DataView(new ArrayBuffer(RECORD_HEAD_BYTES + 40 + compression.length));
    setHead(view, 0, Opcode.CHUNK, view.byteLength + storedBytes);
    setTime(view, 9, this.startTime);
    setTime(view, 17, this.endTime);
    setLength(view, 25, length);
    view.setUint32(33, crc32(bytes), true);
    view.setUint32(37, compression.length, true);
    Buffer.from(view.buffer).write(compression, 41, 'latin1');
    setLength(view, 41 + compression.length, storedBytes);
    return new Uint8Array(view.buffer);
  }
}

function setHead(view: DataView, at: number, opcode: number, recordBytes: number): void {
  view.setUint8(at, opcode);
  setLength(view, at + 1, recordBytes - RECORD_HEAD_BYTES);
}

function setTime(view: DataView, at: number, { high, low }: StampHalves): void {
  view.setUint32(at, low, true);
  view.setUint32(at + 4, high, true);
}

/** A u64 that is below 2^32, with no bigint. */
function setLength(view: DataView, at: number, length: number): void {
  view.setUint32(at, length, true);
  view.setUint32(at + 4, 0, true);
}
