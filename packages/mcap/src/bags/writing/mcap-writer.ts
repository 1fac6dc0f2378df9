import type { OutputFile } from '@hsdk/files';
import type { StampHalves } from '@hsdk/graph/add-on';
import type { MessageBytes } from '@hsdk/rosmsg/backend';
import { ChunkBuilder } from '../../format/chunk-builder.ts';
import { load, McapRecordBuilder } from '../../format/library.ts';
import type { StoredRecords } from '../../format/records.ts';
import { Summary } from '../../format/summary.ts';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import type { BagChannel, BagSchema } from '../storage/contents.ts';

/** A chunk is written once it is this large. */
const CHUNK_BYTES = 2 ** 20;
const MAX_ID = 2 ** 16 - 1;

/** Gives a zstd frame. */
export type Compress = (bytes: Uint8Array) => Uint8Array;

export async function loadZstd(): Promise<Compress> {
  const zstd: typeof import('@foxglove/wasm-zstd') = load('@foxglove/wasm-zstd');
  await zstd.isLoaded;
  return (bytes) => zstd.compress(bytes, 1);
}

/** Writes the MCAP file of a bag, with an index. Messages may be added while a chunk is being written. */
export class McapWriter {
  readonly summary: Summary = new Summary();
  /** Whether a write has failed, which `flush` then throws. */
  hasFailed = false;
  /** What is added outside chunks, until the next write. */
  private readonly records = new McapRecordBuilder();
  private readonly schemaIds = new Map<BagSchema, number>();
  private freeId = 1;
  private chunk = new ChunkBuilder();
  private spare = new ChunkBuilder();
  private position = 0;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly file: OutputFile,
    profile: string,
    private readonly compress?: Compress,
  ) {
    this.records.writeMagic();
    this.records.writeHeader({ profile, library: 'hsdk' });
  }

  /** Whether it is time to `flush`. */
  get isFull(): boolean {
    return this.pendingBytes >= CHUNK_BYTES;
  }

  /** The size of the records that the next chunk has so far. */
  get pendingBytes(): number {
    return this.chunk.records.length;
  }

  /** Gives the channel's id, which is `wantedId` if that is free. */
  addChannel({ topic, messageEncoding, metadata, schema }: BagChannel, wantedId?: number): number {
    const { counts } = this.summary;
    while (this.freeId in counts) this.freeId++;
    // Python's rosbags passes over a channel whose id is 0.
    const id = !wantedId || wantedId in counts ? this.freeId : wantedId;
    if (id > MAX_ID)
      throw refusal(
        tokens.BAG_OUTPUT_INVALID,
        'a file can hold 65,535 channels; choose fewer topics',
      );
    if (schema !== undefined && !this.schemaIds.has(schema)) {
      const record = { ...schema, id: this.schemaIds.size + 1 };
      this.schemaIds.set(schema, record.id);
      this.records.writeSchema(record);
      this.summary.addSchema(record);
    }
    const schemaId = (schema && this.schemaIds.get(schema)) ?? 0;
    const channel = { id, schemaId, topic, messageEncoding, metadata: new Map(metadata) };
    this.records.writeChannel(channel);
    this.summary.addChannel(channel);
    return channel.id;
  }

  /** Adds a message. */
  addMessage(
    channelId: number,
    sequence: number,
    logged: StampHalves,
    published: StampHalves,
    { view, start, end }: MessageBytes,
  ): void {
    const { chunk } = this;
    chunk.beginMessage(channelId, sequence, logged, published);
    chunk.records.addRange(view, start, end - start);
    chunk.endMessage();
    this.summary.counts[channelId]++;
  }

  /** Writes an attachment or a metadata record as it is. */
  async addExtra(bytes: Uint8Array): Promise<void> {
    await this.flush();
    this.summary.addExtra(bytes, BigInt(this.position));
    this.write([bytes]);
  }

  /**
   * Waits for the last write, and begins to write what has been added since. A failure shows in the next call.
   * `stored` is the same records, where they are at hand compressed.
   */
  async flush(stored?: StoredRecords): Promise<void> {
    // Another caller may begin a write meanwhile.
    for (let awaited: unknown; awaited !== this.writing; ) {
      awaited = this.writing;
      await awaited;
    }
    const { chunk, records } = this;
    if (records.length > 0) this.write([records.buffer.slice()]);
    records.reset();
    if (chunk.records.length === 0) return;
    this.writeChunk(chunk, stored);
    this.chunk = this.spare;
    this.chunk.clear();
    this.spare = chunk;
  }

  /** Writes the rest, and the summary. */
  async end(): Promise<void> {
    await this.flush();
    this.write(this.summary.pieces(this.position));
    await this.writing;
  }

  /** Waits until nothing is being written. */
  async settle(): Promise<void> {
    await this.writing.catch(() => {});
  }

  private writeChunk(chunk: ChunkBuilder, given?: StoredRecords): void {
    const { compress } = this;
    const stored =
      given ?? (compress && { compression: 'zstd', bytes: compress(chunk.records.bytes) });
    const [pieces, index] = chunk.encode(this.position, stored);
    // Only the first write runs beside the making of the next chunk, so what is small goes as one.
    this.write(stored ? [Buffer.concat(pieces)] : pieces);
    this.summary.addChunk(index);
  }

  private write(pieces: Iterable<Uint8Array>): void {
    for (const piece of pieces) {
      this.position += piece.length;
      this.writing = this.writing.then(() => this.file.write(piece));
    }
    // It is thrown where it is next awaited.
    this.writing.catch(() => {
      this.hasFailed = true;
    });
  }
}
