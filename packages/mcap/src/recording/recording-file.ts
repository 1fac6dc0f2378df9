import type { StampHalves } from '@hsdk/graph/add-on';
import type { Channel, Schema } from '@mcap/core';
import type { ChannelKind } from '../encodings/encoding.ts';
import type { ByteList } from '../format/byte-list.ts';
import { ChunkBuilder } from '../format/chunk-builder.ts';
import { McapRecordBuilder } from '../format/library.ts';
import { Summary } from '../format/summary.ts';

/** Where a file's bytes go. With a `path`, a long index waits beside it and not in memory. */
export interface ByteSink {
  readonly path?: string;
  writeSync(bytes: Uint8Array): void;
}

/** Writes an indexed MCAP file, front to back. Unlike `McapWriter`, it can end a chunk on demand. */
export class RecordingFile {
  private readonly records = new McapRecordBuilder();
  private readonly chunk = new ChunkBuilder();
  private readonly schemas: Schema[] = [];
  private readonly channels: Channel[] = [];
  private summary!: Summary;
  private file!: ByteSink;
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
      this.writeSchema(schemas[schemas.length - 1]);
    }
    const channel = {
      id: channels.length,
      schemaId: kind.schema ? schemas.length : 0,
      topic,
      messageEncoding: kind.messageEncoding,
      metadata: new Map(Object.entries(metadata)),
    };
    channels.push(channel);
    this.writeChannel(channel);
    return channel.id;
  }

  /** Begins a message, and gives the list to which its data is to be added. */
  beginMessage(
    channelId: number,
    sequence: number,
    time: StampHalves,
    stamp: StampHalves,
  ): ByteList {
    this.summary.counts[channelId]++;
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
    const [pieces, index] = chunk.encode(this.written);
    for (const piece of pieces) this.write(piece);
    this.summary.addChunk(index);
    chunk.clear();
  }

  /** Writes the summary. */
  end(): void {
    this.writeRecords();
    for (const piece of this.summary.pieces(this.written)) this.write(piece);
  }

  private begin(file: ByteSink): void {
    this.file = file;
    this.summary = new Summary(file.path);
    this.written = 0;
    this.records.writeMagic();
    this.records.writeHeader({ profile: '', library: 'hsdk' });
    for (const schema of this.schemas) this.writeSchema(schema);
    for (const channel of this.channels) this.writeChannel(channel);
  }

  private writeSchema(schema: Schema): void {
    this.records.writeSchema(schema);
    this.summary.addSchema(schema);
  }

  private writeChannel(channel: Channel): void {
    this.records.writeChannel(channel);
    this.summary.addChannel(channel);
  }

  private writeRecords(): void {
    this.write(this.records.buffer);
    this.records.reset();
  }

  private write(bytes: Uint8Array): void {
    this.file.writeSync(bytes);
    this.written += bytes.length;
  }
}
