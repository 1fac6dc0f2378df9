import { crc32 } from 'node:zlib';
import { Opcode } from '@mcap/core';
import { ByteList } from '../format/byte-list.ts';

/** A record's opcode and length. */
const HEAD_BYTES = 9;
/** A message's channel, sequence and two times. */
const MESSAGE_BYTES = 22;

/**
 * The messages of one MCAP chunk, and their indexes. The library's builder copies each message twice
 * and allocates for each, which took most of the writer's time; here a message is encoded in place.
 */
export class Chunk {
  readonly records: ByteList = new ByteList();
  startTime = 0n;
  endTime = 0n;
  /** By channel: a message index record, or nothing while the channel has no message. */
  private readonly indexes: ByteList[] = [];
  private messageAt = 0;

  /** Begins a message, whose data is then added to `records`. */
  beginMessage(channel: number, sequence: number, time: bigint): void {
    const { records } = this;
    const at = records.extend(HEAD_BYTES + MESSAGE_BYTES);
    const { view } = records;
    view.setUint16(at + 9, channel, true);
    view.setUint32(at + 11, sequence, true);
    view.setBigUint64(at + 15, time, true);
    view.setBigUint64(at + 23, time, true);
    this.messageAt = at;
    if (at === 0 || time < this.startTime) this.startTime = time;
    if (at === 0 || time > this.endTime) this.endTime = time;

    this.indexes[channel] ??= new ByteList();
    const index = this.indexes[channel];
    if (index.length === 0) index.extend(HEAD_BYTES + 6);
    const entry = index.extend(16);
    index.view.setBigUint64(entry, time, true);
    setLength(index.view, entry + 8, at);
  }

  endMessage(): void {
    const { view, length } = this.records;
    setHead(view, this.messageAt, Opcode.MESSAGE, length - this.messageAt);
  }

  /** The chunk record's bytes before `records`. */
  head(): Uint8Array {
    const { length, bytes } = this.records;
    const view = new DataView(new ArrayBuffer(HEAD_BYTES + 40));
    setHead(view, 0, Opcode.CHUNK, view.byteLength + length);
    view.setBigUint64(9, this.startTime, true);
    view.setBigUint64(17, this.endTime, true);
    setLength(view, 25, length);
    view.setUint32(33, crc32(bytes), true);
    setLength(view, 41, length);
    return new Uint8Array(view.buffer);
  }

  /** The message index record of each channel that has messages. */
  *messageIndexes(): Generator<[channel: number, record: Uint8Array]> {
    for (const [channel, index] of this.indexes.entries()) {
      if (!index?.length) continue;
      setHead(index.view, 0, Opcode.MESSAGE_INDEX, index.length);
      index.view.setUint16(HEAD_BYTES, channel, true);
      index.view.setUint32(HEAD_BYTES + 2, index.length - HEAD_BYTES - 6, true);
      yield [channel, index.bytes];
    }
  }

  clear(): void {
    for (const list of [this.records, ...this.indexes]) if (list) list.length = 0;
  }
}

function setHead(view: DataView, at: number, opcode: number, recordBytes: number): void {
  view.setUint8(at, opcode);
  setLength(view, at + 1, recordBytes - HEAD_BYTES);
}

/** A u64 that is below 2^32, with no bigint. */
function setLength(view: DataView, at: number, length: number): void {
  view.setUint32(at, length, true);
  view.setUint32(at + 4, 0, true);
}
