import { crc32 } from 'node:zlib';
import { McapRecordBuilder, McapStreamReader } from '@mcap/core';

/** A file's records, each with its opcode and length, between its two magics. */
function recordsOf(file) {
  const records = [];
  for (let at = 8; at < file.length - 8; at += records.at(-1).length) {
    records.push(file.subarray(at, at + 9 + file.readUInt32LE(at + 1)));
  }
  return records;
}

/** A file with one record of an opcode made anew by `write(builder, old)`. */
export function rewritten(file, opcode, random, write) {
  const records = recordsOf(file);
  const old = random.pick(records.filter((it) => it[0] === opcode));
  const builder = new McapRecordBuilder();
  write(builder, old);
  const all = records.map((it) => (it === old ? builder.buffer : it));
  return Buffer.concat([file.subarray(0, 8), ...all, file.subarray(-8)]);
}

export function parsed(record) {
  const reader = new McapStreamReader({ noMagicPrefix: true, includeChunks: true });
  reader.append(record);
  return reader.nextRecord();
}

/** A file with the contents of one plain chunk changed, and its CRC and lengths made right again. */
export function withChunkChanged(file, random, change, pack = (it) => ({ records: it })) {
  return rewritten(file, 0x06, random, (builder, old) => {
    const chunk = parsed(old);
    const bytes = change(Buffer.from(chunk.records));
    const sums = { uncompressedSize: BigInt(bytes.length), uncompressedCrc: crc32(bytes) };
    builder.writeChunk({ ...chunk, ...sums, ...pack(bytes) });
  });
}
