import type { ChunkIndex, TypedMcapRecord } from '@mcap/core';
import {
  corrupt,
  Damage,
  type FileBytes,
  RECORD_HEAD_BYTES,
  Truncated,
} from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import {
  CHANNEL_AT,
  DATA_AT,
  eachRecord,
  LOG_TIME_AT,
  parseRecords,
  recordBytes,
  viewOf,
} from '../../format/records.ts';
import { tokens } from '../../tokens.ts';
import type { BagFault } from '../faults.ts';
import { type BagFile, withFile } from './bag-file.ts';
import { hasChunkHead, readChunk, readChunkHead } from './chunk.ts';
import { type Decompressors, MAX_RECORD_BYTES } from './compression.ts';
import {
  type BagChannel,
  type BagSchema,
  type Contents,
  emptySpan,
  noteMessage,
  type SchemaPool,
  SPAN_BYTES,
  type Span,
  sharedSchema,
} from './contents.ts';
import { isClosed, MAGIC } from './signature.ts';
import { readSummary } from './summary.ts';

const FIRST_UNKNOWN_OPCODE = 0x10;

const isDefinition = (opcode: number): boolean =>
  opcode === Opcode.SCHEMA || opcode === Opcode.CHANNEL;

/** Finds an MCAP file's channels, and where its messages are, as far as it is whole. */
export function scanMcap(bagFile: BagFile, codecs: Decompressors, pool: SchemaPool): Contents {
  return withFile(bagFile, (file) => {
    const summary = readSummary(file);
    const contents = new McapScan(bagFile, file, codecs, pool).run(summary);
    // The damage may be the summary's own.
    const needsRescan = summary.length > 0 && contents.faults.length > 0;
    return needsRescan ? new McapScan(bagFile, file, codecs, pool).run([]) : contents;
  });
}

/** Not a method of the scan, which the span's closures would then keep in memory. */
function spanAt(
  bagFile: BagFile,
  channels: Span['channels'],
  position: number,
  codecs: Decompressors,
): Span {
  const span: Span = emptySpan(bagFile.path, channels, position, () =>
    withFile(bagFile, (file) =>
      span.unchunkedBytes === undefined
        ? readChunk(file, position, codecs)
        : file.read(position, span.unchunkedBytes),
    ),
  );
  span.readStored = () =>
    withFile(bagFile, (file) => {
      const { compression, recordsAt, storedBytes } = readChunkHead(file, position);
      return { compression, bytes: file.read(recordsAt, storedBytes) };
    });
  return span;
}

function extraAt(bagFile: BagFile, position: number, bytes: number): () => Uint8Array {
  return () => {
    if (bytes > MAX_RECORD_BYTES)
      throw new Damage(`the attachment at byte ${position} is over 256 MiB`);
    return withFile(bagFile, (file) => file.read(position, bytes));
  };
}

/** One walk from record to record, which steps over the chunks that the summary describes. */
class McapScan {
  private readonly schemas = new Map<number, BagSchema>();
  private readonly channels = new Map<number, BagChannel>();
  private readonly indexes = new Map<number, ChunkIndex>();
  private readonly spans: Span[] = [];
  private readonly faults: BagFault[] = [];
  private readonly extras: (() => Uint8Array)[] = [];

  constructor(
    private readonly bagFile: BagFile,
    private readonly file: FileBytes,
    private readonly codecs: Decompressors,
    private readonly pool: SchemaPool,
  ) {}

  run(summary: readonly TypedMcapRecord[]): Contents {
    const { file, spans, faults } = this;
    for (const record of summary) if (record.type === 'Schema') this.define(record);
    for (const record of summary) this.define(record);
    let position: number = MAGIC.length;
    try {
      for (let next = this.step(position); next !== undefined; next = this.step(position))
        position = next;
      if (!isClosed(file)) this.fault(tokens.BAG_INCOMPLETE, 'is cut short after its last message');
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      if (error instanceof Truncated && !isClosed(file))
        this.fault(
          tokens.BAG_INCOMPLETE,
          `is cut short; it is read up to byte ${Math.min(position, file.size)}`,
        );
      else
        this.fault(
          tokens.BAG_CORRUPT,
          `cannot be read beyond the corrupt record at byte ${position}`,
        );
    }
    return { channels: [...this.channels.values()], spans, faults, extras: this.extras };
  }

  /** Takes in one record, and gives the position of the next unless the data end there. */
  private step(position: number): number | undefined {
    const { file } = this;
    const index = this.indexes.get(position);
    if (index !== undefined) {
      const span = this.addSpan(position);
      for (const id of index.messageIndexOffsets.keys()) span.channelIds.add(id);
      // A chunk with no messages has times of zero.
      if (span.channelIds.size > 0 || index.messageEndTime > 0n) {
        span.startNs = index.messageStartTime;
        span.endNs = index.messageEndTime;
        span.isCompressed = index.compression !== '';
      } else {
        this.spans.pop();
        this.stepOverChunk(position, Number(index.chunkLength));
      }
      return position + Number(index.chunkLength + index.messageIndexLength);
    }
    const head = file.read(position, RECORD_HEAD_BYTES);
    const opcode = head[0];
    const bytes = recordBytes(viewOf(head), 0);
    // After a power cut, a file's last blocks read as zeros.
    if (opcode === 0 && bytes === RECORD_HEAD_BYTES) throw new Truncated();
    if (opcode === Opcode.CHUNK) return this.stepOverChunk(position, bytes);
    if (position + bytes > file.size) throw new Truncated();
    if (opcode === Opcode.DATA_END && bytes < DATA_AT) return undefined;
    if (opcode === Opcode.MESSAGE || isDefinition(opcode)) {
      this.addUnchunked(position, bytes, opcode);
    } else if (opcode === Opcode.MESSAGE_INDEX) {
      // Its length is stated twice, and a wrong one could skip whole chunks.
      const stated = file.read(position + RECORD_HEAD_BYTES + 2, 4).readUInt32LE();
      if (RECORD_HEAD_BYTES + 6 + stated > bytes) throw corrupt(position);
    } else if (opcode === Opcode.ATTACHMENT || opcode === Opcode.METADATA) {
      this.extras.push(extraAt(this.bagFile, position, bytes));
    } else if (
      opcode >= FIRST_UNKNOWN_OPCODE ? hasChunkHead(file, position) : opcode !== Opcode.HEADER
    ) {
      // An unknown record is passed over, unless it is a chunk whose opcode was damaged.
      throw corrupt(position);
    }
    return position + bytes;
  }

  private stepOverChunk(position: number, bytes: number): number {
    const { file } = this;
    const { compression, recordsAt, storedBytes } = readChunkHead(file, position);
    if (recordsAt + storedBytes > file.size) {
      // The whole records of a cut chunk can be walked like any others, unless it is compressed.
      if (compression === '' && !isClosed(file)) return recordsAt;
      throw new Truncated();
    }
    const span = this.addSpan(position);
    span.isCompressed = compression !== '';
    try {
      const records = readChunk(file, position, this.codecs);
      const view = viewOf(records);
      eachRecord(view, position, (opcode, at, length) => {
        if (opcode === Opcode.MESSAGE) this.note(span, view, at);
        else if (isDefinition(opcode))
          this.define(parseRecords(records.subarray(at, at + length), position)[0]);
      });
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.spans.pop();
      this.fault(tokens.BAG_CORRUPT, `has lost messages: ${error.message}`);
    }
    return position + bytes;
  }

  private addUnchunked(position: number, bytes: number, opcode: number): void {
    const { file } = this;
    if (bytes > MAX_RECORD_BYTES) throw corrupt(position);
    if (opcode !== Opcode.MESSAGE) {
      this.define(parseRecords(file.read(position, bytes), position)[0]);
      return;
    }
    if (bytes < DATA_AT) throw corrupt(position);
    const last = this.spans.at(-1);
    const grows = last?.unchunkedBytes !== undefined && position - last.position < SPAN_BYTES;
    const span = grows ? last : this.addSpan(position);
    span.unchunkedBytes ??= 0;
    this.note(span, viewOf(file.read(position, DATA_AT)), 0);
    span.unchunkedBytes = position + bytes - span.position;
  }

  private addSpan(position: number): Span {
    const span = spanAt(this.bagFile, this.channels, position, this.codecs);
    this.spans.push(span);
    return span;
  }

  private note(span: Span, view: DataView, at: number): void {
    const id = view.getUint16(at + CHANNEL_AT, true);
    if (!this.channels.has(id))
      throw new Damage(`a message after byte ${span.position} is of no known topic`);
    noteMessage(span, id, view.getBigUint64(at + LOG_TIME_AT, true));
  }

  private define(record: TypedMcapRecord | undefined): void {
    if (record?.type === 'Schema') this.schemas.set(record.id, sharedSchema(this.pool, record));
    if (record?.type === 'ChunkIndex') this.indexes.set(Number(record.chunkStartOffset), record);
    if (record?.type !== 'Channel' || this.channels.has(record.id)) return;
    const { id, topic, messageEncoding, metadata } = record;
    const schema = this.schemas.get(record.schemaId);
    this.channels.set(id, { topic, type: schema?.name ?? '', messageEncoding, schema, metadata });
  }

  private fault(token: BagFault['token'], problem: string): void {
    this.faults.push({ token, message: `${this.file.path} ${problem}` });
  }
}
