import { crc32 } from 'node:zlib';
import type { TypedMcapRecord } from '@mcap/core';
import { corrupt, Damage, FileBytes, RECORD_HEAD_BYTES } from '../format/file-bytes.ts';
import { MCAP_MAGIC, Opcode } from '../format/library.ts';
import { parseRecords } from '../format/records.ts';

/** A chunk's fields before its records, when it is not compressed. */
const CHUNK_HEAD_BYTES = 40;
/** Far above any schema, or any manifest. */
const MAX_DEFINITION_BYTES = 2 ** 27;

/** The records of a chunk whose CRC is right. */
export interface CheckedChunk {
  readonly type: 'CheckedChunk';
  readonly position: number;
  readonly records: Buffer;
}

/**
 * Gives a file's schemas, channels and chunks in order, and throws `Damage` where it stops being
 * whole. No length is trusted with memory until the file's size, and a chunk's two others, bear it out.
 */
export function* recordsOf(path: string): Generator<TypedMcapRecord | CheckedChunk, void> {
  const file = new FileBytes(path);
  try {
    yield* recordsIn(file);
  } finally {
    file.close();
  }
}

/** The same, of a file that is open. */
export function* recordsIn(file: FileBytes): Generator<TypedMcapRecord | CheckedChunk, void> {
  if (!file.read(0, MCAP_MAGIC.length).equals(Buffer.from(MCAP_MAGIC)))
    throw new Damage('it is not MCAP');

  for (let position = MCAP_MAGIC.length; ; ) {
    const head = file.read(position, RECORD_HEAD_BYTES);
    const opcode = head[0];
    const length = Number(head.readBigUInt64LE(1));
    const body = position + RECORD_HEAD_BYTES;
    if (opcode === Opcode.DATA_END && length === 4) return;
    if (opcode === Opcode.CHUNK) {
      const crc = checkChunkHead(file.read(body, CHUNK_HEAD_BYTES), length, position);
      const records = file.read(body + CHUNK_HEAD_BYTES, length - CHUNK_HEAD_BYTES);
      if (crc32(records) !== crc) throw corrupt(position);
      yield { type: 'CheckedChunk', position, records };
    } else if (opcode === Opcode.SCHEMA || opcode === Opcode.CHANNEL) {
      if (length > MAX_DEFINITION_BYTES) throw corrupt(position);
      yield* parseRecords(file.read(position, RECORD_HEAD_BYTES + length), position);
    } else if (opcode === Opcode.MESSAGE_INDEX) {
      // Its length is stated twice, and a wrong one could skip whole chunks.
      if (file.read(body, 6).readUInt32LE(2) + 6 !== length) throw corrupt(position);
    } else if (opcode !== Opcode.HEADER || position !== MCAP_MAGIC.length) {
      throw corrupt(position);
    }
    position = body + length;
  }
}

/** Gives the CRC that the chunk's records must have. */
function checkChunkHead(head: Buffer, length: number, position: number): number {
  if (head.readUInt32LE(28) !== 0)
    throw new Damage(`the chunk at byte ${position} is compressed or corrupt`);
  const sizes = [head.readBigUInt64LE(16), head.readBigUInt64LE(32)];
  if (sizes.some((size) => Number(size) !== length - CHUNK_HEAD_BYTES)) throw corrupt(position);
  return head.readUInt32LE(24);
}
