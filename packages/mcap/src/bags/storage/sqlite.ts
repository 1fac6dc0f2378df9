import { copyFileSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Database, NormalQueryResult, Statement } from 'node-sqlite3-wasm';
import { Damage } from '../../format/file-bytes.ts';
import { load } from '../../format/library.ts';
import { tokens } from '../../tokens.ts';
import { type BagFault, refusal } from '../faults.ts';
import { type BagFile, unreadable, withFile } from './bag-file.ts';
import { MAX_RECORD_BYTES } from './compression.ts';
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

const sqlite: typeof import('node-sqlite3-wasm') = load('node-sqlite3-wasm');

const databases = new FinalizationRegistry<Database>((database) => database.close());

/**
 * SQLite writes its lock and its log beside a database, even to read it. So it is given a link in a
 * folder of its own, which can go once the file is open: a bag may be read-only, or have many readers.
 */
function openDatabase({ path, source }: BagFile): Database {
  let folder: string | undefined;
  let database: Database | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'hsdk-bag-'));
    const link = join(folder, 'bag.db3');
    symlinkSync(resolve(source), link);
    // A recorder that was killed leaves its last messages here.
    if (existsSync(`${source}-wal`)) copyFileSync(`${source}-wal`, `${link}-wal`);
    database = new sqlite.Database(link, { readOnly: true });
    // With writable_schema, a file that is shorter than its header says is read as far as it goes.
    database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA writable_schema = ON');
    database.exec('PRAGMA cache_size = 32; SELECT count(*) FROM sqlite_master');
    return database;
  } catch (error) {
    database?.close();
    throw noBag(path, error);
  } finally {
    if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  }
}

function noBag(path: string, error: unknown): unknown {
  if (!(error instanceof sqlite.SQLite3Error)) return unreadable(path, error);
  return refusal(tokens.BAG_UNREADABLE, `${path} is no valid rosbag2 database: ${error.message}`);
}

function* rowsOf(
  database: Database,
  query: string,
  ...values: bigint[]
): Generator<NormalQueryResult> {
  let statement: Statement | undefined;
  try {
    statement = database.prepare(query);
    yield* statement.iterate(values) as Iterable<NormalQueryResult>;
  } finally {
    statement?.finalize();
  }
}

/** By their ids in the database. Definitions are stored since ROS 2 Iron. */
function channelsIn(database: Database, pool: SchemaPool): Map<unknown, BagChannel> {
  const listed = [...rowsOf(database, "SELECT name FROM sqlite_master WHERE type = 'table'")];
  const tables = listed.map(({ name }) => name);
  if (!tables.includes('topics') || !tables.includes('messages'))
    throw new sqlite.SQLite3Error('it lacks the table of topics or of messages');
  const definitions = tables.includes('message_definitions')
    ? new Map(
        Array.from(rowsOf(database, 'SELECT * FROM message_definitions'), (it) => [
          it.topic_type,
          it,
        ]),
      )
    : undefined;
  const channels = new Map<unknown, BagChannel>();
  for (const row of rowsOf(database, `SELECT * FROM topics LIMIT ${MAX_CHANNELS}`)) {
    const type = String(row.type);
    const { encoding, encoded_message_definition: text } = definitions?.get(type) ?? {};
    const isDefined = typeof text === 'string' && encoding !== 'unknown';
    channels.set(row.id, {
      topic: String(row.name),
      type,
      messageEncoding: String(row.serialization_format),
      schema: isDefined
        ? sharedSchema(pool, { name: type, encoding: String(encoding), data: Buffer.from(text) })
        : undefined,
      metadata: new Map([
        ['offered_qos_profiles', String(row.offered_qos_profiles ?? '')],
        ['topic_type_hash', String(row.type_description_hash ?? '')],
      ]),
    });
  }
  return channels;
}

/** Whether a database is shorter than its header says. */
function isCut(file: BagFile): boolean {
  return withFile(file, (bytes) => {
    const header = bytes.read(0, 32);
    const pageBytes = header.readUInt16BE(16);
    return bytes.size < header.readUInt32BE(28) * (pageBytes === 1 ? 2 ** 16 : pageBytes);
  });
}

/** Finds the topics of a rosbag2 `.db3` file, and divides its messages into spans of rows. */
export function scanSqlite(file: BagFile, pool: SchemaPool): Contents {
  const { path } = file;
  const database = openDatabase(file);
  databases.register(file, database);
  let stored: Map<unknown, BagChannel>;
  try {
    stored = channelsIn(database, pool);
  } catch (error) {
    throw noBag(path, error);
  }
  const ids = new Map(Array.from(stored.keys(), (key, id) => [key, id]));
  const channels = new Map([...stored.values()].entries());
  const spans: Span[] = [];
  const faults: BagFault[] = [];

  function read(firstRow: bigint, count: number): Uint8Array {
    const records = new MessageRecords();
    const query = `SELECT topic_id, timestamp, CAST(data AS BLOB) AS data FROM messages
      WHERE rowid >= ? ORDER BY rowid LIMIT ${count}`;
    try {
      for (const { topic_id, timestamp, data } of rowsOf(database, query, firstRow))
        records.add(
          ids.get(topic_id) ?? 0,
          logTimeOf(timestamp),
          (data ?? new Uint8Array()) as Uint8Array,
        );
    } catch (error) {
      // This names `file`, which keeps the database open for as long as a span can be read.
      throw new Damage(
        `rows from ${firstRow} of ${file.path} cannot be read: ${(error as Error).message}`,
      );
    }
    return records.bytes;
  }

  let rows = { count: 0, bytes: Number.POSITIVE_INFINITY };
  let problem: string | undefined;
  try {
    const query =
      'SELECT rowid AS row, topic_id, timestamp, length(data) AS size FROM messages ORDER BY rowid';
    for (const { row, topic_id, timestamp, size } of rowsOf(database, query)) {
      const id = ids.get(topic_id);
      if (id === undefined) throw new Damage(`row ${row} is of no known topic`);
      if (Number(size) > MAX_RECORD_BYTES) throw new Damage(`row ${row} is over 256 MiB`);
      const logTimeNs = logTimeOf(timestamp);
      if (rows.bytes + Number(size) > SPAN_BYTES) {
        const own = { count: 0, bytes: 0 };
        spans.push(emptySpan(path, channels, 0, () => read(BigInt(row as number), own.count)));
        rows = own;
      }
      rows.count++;
      rows.bytes += Number(size) + 32;
      noteMessage(spans[spans.length - 1], id, logTimeNs);
    }
  } catch (error) {
    if (!(error instanceof Damage || error instanceof sqlite.SQLite3Error)) throw error;
    problem = error.message;
  }
  if (problem !== undefined) {
    faults.push(
      isCut(file)
        ? {
            token: tokens.BAG_INCOMPLETE,
            message: `${path} is cut short; it is read as far as it is whole`,
          }
        : { token: tokens.BAG_CORRUPT, message: `${path} cannot be read to its end: ${problem}` },
    );
  }
  return { channels: [...channels.values()], spans, faults, extras: [] };
}

/** A time before 1970 is as good as none. */
function logTimeOf(timestamp: unknown): bigint {
  if (typeof timestamp !== 'bigint' && !Number.isInteger(timestamp))
    throw new Damage('a timestamp is no whole number');
  return (timestamp as number) > 0 ? BigInt(timestamp as number) : 0n;
}
