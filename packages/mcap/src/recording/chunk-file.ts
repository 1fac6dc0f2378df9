import type { Channel, ChunkIndex, Schema, Statistics, SummaryOffset } from '@mcap/core';
import type { ChannelKind } from '../encodings/encoding.ts';
import type { ByteList } from '../format/byte-list.ts';
import { McapRecordBuilder, Opcode } from '../format/library.ts';
import { type LogTime, nsOf } from '../format/log-time.ts';
import { Chunk } from './chunk.ts';
import { Spool } from './spool.ts';

/** Where a file's bytes go. With a `path`, a long index waits beside it and not in memory. */
export interface ByteSink {
  readonly path?: string;
  writeSync(bytes: Uint8Array): void;
}

/** Writes an indexed MCAP file, front to back. Unlike `McapWriter`, it can end a chunk on demand. */
export class ChunkFile {
  private readonly records = new McapRecordBuilder();
  private readonly chunk = new Chunk();
  private readonly schemas: Schema[] = [];
  private readonly channels: Channel[] = [];
  private readonly counts: number[] = [];
  /** The chunk index records. There are five a second or more, for as long as the run lasts. */
  private indexes!: Spool;
  private file!: ByteSink;
  private chunkCount = 0;
  private startTime = 0n;
  private endTime = 0n;
  private written = 0;

  constructor(file: ByteSink) {
    this.begin(file);
  }

  /** Ends the file, and goes on in another that has the same channels. */
  continueIn(file: ByteSink): void {
    this.end();
    this.begin(file);
  }

  get pendingBytes(): number {
    return this.chunk.records.length;
  }

  /** Whether a channel can be added that the file could do without. The other ids are for first views. */
  get hasSpareChannels(): boolean {
    return this.channels.length < 2 ** 15;
  }

  addChannel(topic: string, kind: ChannelKind, metadata: Record<string, string>): number {
    const { schemas, channels } = this;
    if (kind.schema) {
      const { name, encoding, text } = kind.schema;
      schemas.push({ id: schemas.length + 1, name, encoding, data: Buffer.from(text) });
      this.records.writeSchema(schemas[schemas.length - 1]);
    }
    const channel = {
      id: channels.length,
      schemaId: kind.schema ? schemas.length : 0,
      topic,
      messageEncoding: kind.messageEncoding,
      metadata: new Map(Object.entries(metadata)),
    };
    channels.push(channel);
    this.counts.push(0);
    this.records.writeChannel(channel);
    return channel.id;
  }

  /** Begins a message, and gives the list to which its data is to be added. */
  beginMessage(channelId: number, sequence: number, time: LogTime, stamp: LogTime): ByteList {
    this.counts[channelId]++;
    this.chunk.beginMessage(channelId, sequence, time, stamp);
    return this.chunk.records;
  }

  endMessage(): void {
    this.chunk.endMessage();
  }

  /** Writes what has been added, the messages as one chunk with its indexes. */
  flush(): void {
    const { chunk } = this;
    this.writeRecords();
    if (chunk.records.length === 0) return;
    const chunkStartOffset = this.position;
    this.write(chunk.head());
    this.write(chunk.records.bytes);
    const chunkEnd = this.position;
    const messageIndexOffsets = new Map<number, bigint>();
    for (const [channelId, record] of chunk.messageIndexes()) {
      messageIndexOffsets.set(channelId, this.position);
      this.write(record);
    }
    this.addIndex({
      messageStartTime: nsOf(chunk.startTime),
      messageEndTime: nsOf(chunk.endTime),
      chunkStartOffset,
      chunkLength: chunkEnd - chunkStartOffset,
      messageIndexOffsets,
      messageIndexLength: this.position - chunkEnd,
      compression: '',
      compressedSize: BigInt(chunk.records.length),
      uncompressedSize: BigInt(chunk.records.length),
    });
    chunk.clear();
  }

  /** Writes the summary. */
  end(): void {
    const { records } = this;
    records.writeDataEnd({ dataSectionCrc: 0 });
    const summaryStart = this.position;
    const offsets = [
      this.group(Opcode.SCHEMA, this.schemas, (it) => records.writeSchema(it)),
      this.group(Opcode.CHANNEL, this.channels, (it) => records.writeChannel(it)),
      this.group(Opcode.STATISTICS, [this.statistics()], (it) => records.writeStatistics(it)),
      this.group(Opcode.CHUNK_INDEX, this.indexes.pieces(), (it) => this.writeAfterRecords(it)),
    ];
    const summaryOffsetStart = this.position;
    for (const offset of offsets) if (offset.groupLength > 0n) records.writeSummaryOffset(offset);
    records.writeFooter({ summaryStart, summaryOffsetStart, summaryCrc: 0 });
    records.writeMagic();
    this.writeRecords();
  }

  private begin(file: ByteSink): void {
    const { records } = this;
    this.file = file;
    this.indexes = new Spool(file.path);
    this.counts.fill(0);
    this.chunkCount = 0;
    this.startTime = 0n;
    this.endTime = 0n;
    this.written = 0;
    records.writeMagic();
    records.writeHeader({ profile: '', library: 'hsdk' });
    for (const schema of this.schemas) records.writeSchema(schema);
    for (const channel of this.channels) records.writeChannel(channel);
  }

  private get position(): bigint {
    return BigInt(this.written + this.records.length);
  }

  private addIndex(index: ChunkIndex): void {
    const { messageStartTime, messageEndTime } = index;
    if (this.chunkCount++ === 0 || messageStartTime < this.startTime)
      this.startTime = messageStartTime;
    if (messageEndTime > this.endTime) this.endTime = messageEndTime;
    this.records.writeChunkIndex(index);
    this.indexes.add(this.records.buffer);
    this.records.reset();
  }

  private group<T>(
    groupOpcode: number,
    items: Iterable<T>,
    write: (item: T) => void,
  ): SummaryOffset {
    const groupStart = this.position;
    for (const item of items) write(item);
    return { groupOpcode, groupStart, groupLength: this.position - groupStart };
  }

  private statistics(): Statistics {
    const { counts } = this;
    return {
      messageCount: BigInt(counts.reduce((sum, count) => sum + count, 0)),
      schemaCount: this.schemas.length,
      channelCount: this.channels.length,
      attachmentCount: 0,
      metadataCount: 0,
      chunkCount: this.chunkCount,
      messageStartTime: this.startTime,
      messageEndTime: this.endTime,
      channelMessageCounts: new Map(counts.map((count, id) => [id, BigInt(count)])),
    };
  }

  private writeRecords(): void {
    this.write(this.records.buffer);
    this.records.reset();
  }

  private writeAfterRecords(bytes: Uint8Array): void {
    this.writeRecords();
    this.write(bytes);
  }

  private write(bytes: Uint8Array): void {
    this.file.writeSync(bytes);
    this.written += bytes.length;
  }
}
