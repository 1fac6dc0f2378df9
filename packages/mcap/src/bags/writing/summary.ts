import type { Channel, ChunkIndex, Schema, SummaryOffset } from '@mcap/core';
import { Damage, RECORD_HEAD_BYTES } from '../../format/file-bytes.ts';
import { McapRecordBuilder, Opcode } from '../../format/library.ts';
import { parseRecords } from '../../format/records.ts';
import type { Window } from '../order/range.ts';
import { extentOf } from '../storage/log-clock.ts';

type Builder = InstanceType<typeof McapRecordBuilder>;

/** The summary of an MCAP file, gathered as the file is written. */
export class Summary {
  /** How many messages each channel has, by its id. */
  readonly counts: number[] = [];
  private extent: Window | undefined;
  /** The records of each kind, which lie together in the file. */
  private readonly groups = new Map<number, { records: Builder; count: number }>();

  /** The earliest and the latest log time; zeros with no messages. */
  get times(): Window {
    return this.extent ?? { startNs: 0n, endNs: 0n };
  }

  addSchema(schema: Schema): void {
    this.add(Opcode.SCHEMA).writeSchema(schema);
  }

  addChannel(channel: Channel): void {
    this.counts[channel.id] = 0;
    this.add(Opcode.CHANNEL).writeChannel(channel);
  }

  addChunk(index: ChunkIndex): void {
    const own = { startNs: index.messageStartTime, endNs: index.messageEndTime };
    this.extent = extentOf([own, this.extent ?? own]);
    this.add(Opcode.CHUNK_INDEX).writeChunkIndex(index);
  }

  /** Indexes an attachment or a metadata record. */
  addExtra(bytes: Uint8Array, offset: bigint): void {
    const [record] = parseRecords(bytes, Number(offset));
    const place = { offset, length: BigInt(bytes.length) };
    if (record?.type === 'Metadata') {
      this.add(Opcode.METADATA_INDEX).writeMetadataIndex({ ...record, ...place });
    } else if (record?.type === 'Attachment') {
      const dataSize = BigInt(record.data.length);
      this.add(Opcode.ATTACHMENT_INDEX).writeAttachmentIndex({ ...record, ...place, dataSize });
    } else {
      throw new Damage('an attachment is corrupt');
    }
  }

  /** All that follows the file's data, which end at `position`. */
  pieces(position: number): Uint8Array[] {
    const countOf = (opcode: number): number => this.groups.get(opcode)?.count ?? 0;
    const counts = this.counts.flatMap((count, id) => [[id, BigInt(count)] as const]);
    this.add(Opcode.STATISTICS).writeStatistics({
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
    const head = new McapRecordBuilder();
    head.writeDataEnd({ dataSectionCrc: 0 });
    const summaryStart = BigInt(position + RECORD_HEAD_BYTES + 4);
    const groups = [...this.groups].sort(([a], [b]) => a - b);
    const tail = new McapRecordBuilder();
    let groupStart = summaryStart;
    for (const [groupOpcode, { records }] of groups) {
      const offset: SummaryOffset = {
        groupOpcode,
        groupStart,
        groupLength: BigInt(records.length),
      };
      tail.writeSummaryOffset(offset);
      groupStart += offset.groupLength;
    }
    tail.writeFooter({ summaryStart, summaryOffsetStart: groupStart, summaryCrc: 0 });
    tail.writeMagic();
    return [head.buffer, ...groups.map(([, { records }]) => records.buffer), tail.buffer];
  }

  private add(opcode: number): Builder {
    const group = this.groups.get(opcode) ?? { records: new McapRecordBuilder(), count: 0 };
    this.groups.set(opcode, group);
    group.count++;
    return group.records;
  }
}
