import { corrupt, Damage, type FileBytes, Truncated } from '../../format/file-bytes.ts';
import { load } from '../../format/library.ts';
import { tokens } from '../../tokens.ts';
import { type BagFault, refusal } from '../faults.ts';
import { type BagFile, withFile } from './bag-file.ts';
import { type Decompress, type Decompressors, MAX_RECORD_BYTES } from './compression.ts';
import {
  type BagChannel,
  type Contents,
  emptySpan,
  noteMessage,
  type SchemaPool,
  SPAN_BYTES,
  type Span,
  sharedSchema,
} from './contents.ts';
import { MAX_CHANNELS, MessageRecords } from './message-records.ts';
import { type Bytes, chunkBytes, Fields, Op, type Ros1Record, readRecord } from './ros1-records.ts';

const SIGNATURE = '#ROSBAG V2.0\n';

let bzip2: Promise<Decompress> | undefined;

async function loadBzip2(): Promise<Decompress> {
  const Bzip2: typeof import('@foxglove/wasm-bz2') = load('@foxglove/wasm-bz2');
  const decoder = await Bzip2.init();
  return (compressed, size) => Buffer.from(decoder.decompress(compressed, size).buffer);
}

/**
 * Finds the topics and chunks of a ROS 1 bag: by its index, or else by reading it. Foxglove's reader
 * opens no bag whose recorder was killed, and reads only asynchronously.
 */
export async function scanRos1(
  file: BagFile,
  codecs: Decompressors,
  pool: SchemaPool,
): Promise<Contents> {
  bzip2 ??= loadBzip2();
  const all = new Map([...codecs, ['bz2', await bzip2]]);
  return withFile(file, (bytes) => {
    if (bytes.read(0, Math.min(bytes.size, SIGNATURE.length)).toString() !== SIGNATURE) {
      const message = `${file.path} is a ROS 1 bag older than version 2.0; convert it with \`rosbag fix\``;
      throw refusal(tokens.BAG_FORMAT_UNSUPPORTED, message);
    }
    try {
      return new Ros1Bag(file, all, pool).byIndex(bytes);
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      return new Ros1Bag(file, all, pool).byReading(bytes);
    }
  });
}

class Ros1Bag {
  /** Channel ids, by the bag's ids of connections. */
  private readonly ids = new Map<number, number>();
  private readonly channels = new Map<number, BagChannel>();
  private readonly spans: Span[] = [];
  private readonly faults: BagFault[] = [];

  constructor(
    private readonly file: BagFile,
    private readonly codecs: Decompressors,
    private readonly pool: SchemaPool,
  ) {}

  /** Throws `Damage` unless the index is whole. */
  byIndex(bytes: FileBytes): Contents {
    const { fields } = readRecord(bytes, SIGNATURE.length);
    const indexAt = fields.number('index_pos', 8);
    if (indexAt === 0 || indexAt > bytes.size) throw new Truncated();
    for (const record of recordsOf(bytes, indexAt, bytes.size)) {
      if (record.op === Op.CONNECTION) this.connect(bytes, record);
      if (record.op !== Op.CHUNK_INFO) continue;
      const span = this.addChunk(bytes, record.fields.number('chunk_pos', 8));
      const counts = dataOf(bytes, record);
      for (let at = 0; at + 8 <= counts.length; at += 8)
        span.channelIds.add(this.idOf(counts.readUInt32LE(at)));
      span.startNs = record.fields.timeNs('start_time');
      span.endNs = record.fields.timeNs('end_time');
    }
    if (this.spans.length !== fields.number('chunk_count', 4)) throw new Truncated();
    this.spans.sort((a, b) => a.position - b.position);
    return this.contents();
  }

  byReading(bytes: FileBytes): Contents {
    let position = SIGNATURE.length;
    let isClosed = false;
    try {
      const indexAt = readRecord(bytes, position).fields.number('index_pos', 8);
      isClosed = indexAt > 0 && indexAt <= bytes.size;
      while (position < (isClosed ? indexAt : bytes.size)) position = this.step(bytes, position);
      if (!isClosed) throw new Truncated();
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      if (isClosed)
        this.fault(
          tokens.BAG_CORRUPT,
          `cannot be read beyond the corrupt record at byte ${position}`,
        );
      else this.fault(tokens.BAG_INCOMPLETE, `is cut short; it is read up to byte ${position}`);
    }
    return this.contents();
  }

  private step(bytes: FileBytes, position: number): number {
    const record = readRecord(bytes, position);
    if (record.op === Op.CHUNK) {
      // A chunk's size is written last. Until then, uncompressed records can be walked like any others.
      const isWhole = record.dataBytes > 0 && record.end <= bytes.size;
      if (isWhole) return this.scanChunk(bytes, position, record);
      if (record.fields.text('compression') === 'none') return record.dataAt;
    }
    if (record.end > bytes.size) throw new Truncated();
    if (record.op === Op.CONNECTION) this.connect(bytes, record);
    if (record.op === Op.MESSAGE) this.addUnchunked(position, record);
    return record.end;
  }

  private scanChunk(bytes: FileBytes, position: number, chunk: Ros1Record): number {
    const span = this.addChunk(bytes, position);
    try {
      const contents = this.contentsOf(bytes, position);
      for (const record of recordsOf(contents, 0, contents.size)) {
        if (record.op === Op.CONNECTION) this.connect(contents, record);
        if (record.op === Op.MESSAGE) this.note(span, record);
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.spans.pop();
      this.fault(tokens.BAG_CORRUPT, `has lost messages: the chunk at byte ${position} is corrupt`);
    }
    return chunk.end;
  }

  private addChunk(bytes: FileBytes, position: number): Span {
    const { op, fields } = readRecord(bytes, position);
    if (op !== Op.CHUNK) throw corrupt(position);
    const span = this.addSpan(position, (file) => this.contentsOf(file, position));
    span.isCompressed = fields.text('compression') !== 'none';
    return span;
  }

  private addUnchunked(position: number, record: Ros1Record): void {
    if (record.dataBytes > MAX_RECORD_BYTES) throw corrupt(position);
    const last = this.spans.at(-1);
    const grows = last?.unchunkedBytes !== undefined && position - last.position < SPAN_BYTES;
    const span: Span = grows
      ? last
      : this.addSpan(position, (file) =>
          chunkBytes(file.read(position, span.unchunkedBytes ?? 0), position),
        );
    this.note(span, record);
    span.unchunkedBytes = record.end - span.position;
  }

  private addSpan(position: number, recordsIn: (file: FileBytes) => Bytes): Span {
    const read = (): Uint8Array => withFile(this.file, (file) => this.messagesIn(recordsIn(file)));
    const span = emptySpan(this.file.path, this.channels, position, read);
    this.spans.push(span);
    return span;
  }

  private contentsOf(bytes: FileBytes, position: number): Bytes {
    const record = readRecord(bytes, position);
    const compression = record.fields.text('compression');
    const size = record.fields.number('size', 4);
    const decompress = this.codecs.get(compression);
    let contents = dataOf(bytes, record);
    try {
      if (decompress && size <= MAX_RECORD_BYTES) contents = decompress(contents, size);
    } catch {
      throw corrupt(position);
    }
    if (contents.length !== size) throw corrupt(position);
    return chunkBytes(contents, position);
  }

  private messagesIn(bytes: Bytes): Uint8Array {
    const records = new MessageRecords();
    for (const record of recordsOf(bytes, 0, bytes.size)) {
      if (record.op !== Op.MESSAGE) continue;
      const id = this.idOf(record.fields.number('conn', 4));
      records.add(id, record.fields.timeNs('time'), dataOf(bytes, record));
    }
    return records.bytes;
  }

  private note(span: Span, { fields }: Ros1Record): void {
    noteMessage(span, this.idOf(fields.number('conn', 4)), fields.timeNs('time'));
  }

  private connect(bytes: Bytes, record: Ros1Record): void {
    const connection = record.fields.number('conn', 4);
    if (this.ids.has(connection)) return;
    if (this.ids.size === MAX_CHANNELS) throw new Damage('it has over 65,536 connections');
    const about = new Fields(dataOf(bytes, record), record.dataAt);
    const type = about.text('type');
    const data = Buffer.from(about.text('message_definition'));
    const kept = ['md5sum', 'callerid', 'latching'].filter((name) => about.text(name) !== '');
    this.channels.set(this.ids.size, {
      topic: record.fields.text('topic'),
      type,
      messageEncoding: 'ros1',
      schema: sharedSchema(this.pool, { name: type, encoding: 'ros1msg', data }),
      metadata: new Map(kept.map((name) => [name, about.text(name)])),
    });
    this.ids.set(connection, this.ids.size);
  }

  private idOf(connection: number): number {
    const id = this.ids.get(connection);
    if (id === undefined) throw new Damage('a message is of no known topic');
    return id;
  }

  private fault(token: BagFault['token'], problem: string): void {
    this.faults.push({ token, message: `${this.file.path} ${problem}` });
  }

  private contents(): Contents {
    const { spans, faults } = this;
    return { channels: [...this.channels.values()], spans, faults, extras: [] };
  }
}

function* recordsOf(bytes: Bytes, start: number, end: number): Generator<Ros1Record> {
  for (let at = start; at < end; ) {
    const record = readRecord(bytes, at);
    if (record.end > end) throw corrupt(at);
    yield record;
    at = record.end;
  }
}

function dataOf(bytes: Bytes, { dataAt, dataBytes }: Ros1Record): Buffer {
  if (dataBytes > MAX_RECORD_BYTES) throw new Damage('a record is corrupt, or over 256 MiB');
  return bytes.read(dataAt, dataBytes);
}
