import type { Channel, ChunkIndex, Schema } from '@mcap/core';
import { Damage, RECORD_HEAD_BYTES } from './file-bytes.ts';
import { McapRecordBuilder, Opcode } from './library.ts';
import { parseRecords } from './records.ts';
import { Spool } from './spool.ts';

/** The summary of an MCAP file, gathered as the file is written. */
export class Summary {
  /** How many messages each channel has, by its id. */
  readonly counts: number[] = [];
  /** The earliest and the latest log time; zeros with no messages. */
  readonly times = { startNs: 0n, endNs: 0n };
  /** The records of each kind, which lie together in the file. */
  private readonly groups = new Map<number, { bytes: Spool; count: number }>();
  private readonly records = new McapRecordBuilder();

  /** With the file's `path`, a long index of chunks waits beside it and not in memory. */
  constructor(private readonly path?: string) {}

  addSchema(schema: Schema): void {
    this.records.writeSchema(schema);
    this.moveToGroup(Opcode.SCHEMA);
  }

  addChannel(channel: Channel): void {
    this.counts[channel.id] = 0;
    this.records.writeChannel(channel);
    this.moveToGroup(Opcode.CHANNEL);
  }

  addChunk(index: ChunkIndex): void {
    const { times } = this;
    const isFirst = !this.groups.has(Opcode.CHUNK_INDEX);
    if (isFirst || index.messageStartTime < times.startNs) times.startNs = index.messageStartTime;
    if (index.messageEndTime > times.endNs) times.endNs = index.messageEndTime;
    this.records.writeChunkIndex(index);
    this.moveToGroup(Opcode.CHUNK_INDEX, this.path);
  }

  /** Indexes an attachment or a metadata record. */
  addExtra(bytes: Uint8Array, offset: bigint): void {
    const [record] = parseRecords(bytes, Number(offset));
    const place = { offset, length: BigInt(bytes.length) };
    if (record?.type === 'Metadata') {
      this.records.writeMetadataIndex({ ...record, ...place });
      this.moveToGroup(Opcode.METADATA_INDEX);
    } else if (record?.type === 'Attachment') {
      const dataSize = BigInt(record.data.length);
      this.records.writeAttachmentIndex({ ...record, ...place, dataSize });
      this.moveToGroup(Opcode.ATTACHMENT_INDEX);
    } else {
      throw new Damage('an attachment is corrupt');
    }
  }

  /** All that follows the file's data, which end at `position`. */
  *pieces(position: number): Generator<Uint8Array> {
    const countOf = (opcode: number): number => this.groups.get(opcode)?.count ?? 0;
    const counts = this.counts.flatMap((count, id) => [[id, BigInt(count)] as const]);
    this.records.writeStatistics({
      messageCount: counts.reduce((sum, [, count]) => sum + count, 0n),
      schemaCount: countOf(Opcode.SCHEMA),
      channelCount: countOf(Opcode.CHANNEL),
      attachmentCount: countOf(Opcode.ATTACHMENT_INDEX),
      metadataCount: countOf(Opcode.METADATA_INDEX),
      chunkCount: countOf(Opcode.CHUNK_INDEX),
      messageStartTime: this.times.startNs,
      messageEndTime: this.times.endNs,
      channelMessageCounts: new Map(counts),
    });
    this.moveToGroup(Opcode.STATISTICS);
    const head = new McapRecordBuilder();
    head.writeDataEnd({ dataSectionCrc: 0 });
    yield head.buffer;
    const summaryStart = BigInt(position + RECORD_HEAD_BYTES + 4);
    const tail = new McapRecordBuilder();
    let groupStart = summaryStart;
    for (const [groupOpcode, { bytes }] of [...this.groups].sort(([a], [b]) => a - b)) {
      yield* bytes.pieces();
      const groupLength = BigInt(bytes.length);
      tail.writeSummaryOffset({ groupOpcode, groupStart, groupLength });
      groupStart += groupLength;
    }
    tail.writeFooter({ summaryStart, summaryOffsetStart: groupStart, summaryCrc: 0 });
    tail.writeMagic();
    yield tail.buffer;
  }

  /** Takes the record that has just been written. */
  private moveToGroup(opcode: number, path?: string): void {
    const group = this.groups.get(opcode) ?? { bytes: new Spool(path), count: 0 };
    this.groups.set(opcode, group);
    group.count++;
    group.bytes.add(this.records.buffer);
    this.records.reset();
  }
}
