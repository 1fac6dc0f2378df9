import sqlite from 'node-sqlite3-wasm';

/** Writes messages as rosbag2's sqlite3 storage did before it kept definitions. Gives the open database. */
export function writeDb3(path, messages, pragmas = '') {
  const database = new sqlite.Database(path);
  database.exec(`${pragmas};
    CREATE TABLE topics(id INTEGER PRIMARY KEY, name TEXT, type TEXT, serialization_format TEXT);
    CREATE TABLE messages(id INTEGER PRIMARY KEY, topic_id INTEGER, timestamp INTEGER, data BLOB);
    BEGIN`);
  const ids = new Map();
  for (const { topic, type, logTime, data } of messages) {
    if (!ids.has(topic)) {
      ids.set(topic, 70_000 + ids.size);
      database.run("INSERT INTO topics VALUES (?, ?, ?, 'cdr')", [ids.get(topic), topic, type]);
    }
    database.run('INSERT INTO messages VALUES (NULL, ?, ?, ?)', [ids.get(topic), logTime, data]);
  }
  database.exec('COMMIT');
  return database;
}

export const u32 = (...values) => Buffer.from(Uint32Array.from(values, Number).buffer);
export const sized = (bytes) => Buffer.concat([u32(Buffer.byteLength(bytes)), Buffer.from(bytes)]);
export const ros1Time = (ns) => u32(ns / 1_000_000_000n, ns % 1_000_000_000n);

const fields = (values) =>
  Buffer.concat(
    Object.entries(values).map(([name, value]) =>
      sized(Buffer.concat([Buffer.from(`${name}=`), Buffer.from(value)])),
    ),
  );
const record = (op, header, data = Buffer.alloc(0)) =>
  Buffer.concat([sized(fields({ op: [op], ...header })), sized(data)]);

/** A ROS 1 bag of one topic, with a chunk for each message. Unless `isClosed`, its last chunk is unfinished. */
export function ros1Bytes({ topic, type, definition }, messages, isClosed = true) {
  const conn = u32(7);
  const connection = record(
    7,
    { conn, topic },
    fields({ topic, type, message_definition: definition }),
  );
  const head = (at) =>
    record(3, { index_pos: u32(at, 0), conn_count: u32(1), chunk_count: u32(messages.length) });
  const signature = Buffer.from('#ROSBAG V2.0\n');
  let at = signature.length + head(0).length;
  const index = [connection];
  const chunks = messages.map(({ logTime, data }, n) => {
    const time = ros1Time(logTime);
    const contents = Buffer.concat([
      ...(n === 0 ? [connection] : []),
      record(2, { conn, time }, data),
    ]);
    const chunk =
      isClosed || n < messages.length - 1
        ? record(5, { compression: 'none', size: u32(contents.length) }, contents)
        : Buffer.concat([record(5, { compression: 'none', size: u32(0) }), contents]);
    const about = {
      ver: u32(1),
      chunk_pos: u32(at, 0),
      start_time: time,
      end_time: time,
      count: u32(1),
    };
    index.push(record(6, about, u32(7, 1)));
    at += chunk.length;
    return chunk;
  });
  return Buffer.concat([signature, head(isClosed ? at : 0), ...chunks, ...(isClosed ? index : [])]);
}
