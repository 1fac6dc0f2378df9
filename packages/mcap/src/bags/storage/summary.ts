import { crc32 } from 'node:zlib';
import type { TypedMcapRecord } from '@mcap/core';
import { Damage, type FileBytes, RECORD_HEAD_BYTES } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import { parseRecords } from '../../format/records.ts';
import { MAX_RECORD_BYTES } from './compression.ts';
import { isClosed, MAGIC } from './signature.ts';

const FOOTER_BYTES = RECORD_HEAD_BYTES + 20;

/**
 * The records of a file's summary, or none unless it is valid and names all that its chunks use.
 * It only saves reading the chunks, so a file loses nothing by having none.
 */
export function readSummary(file: FileBytes): TypedMcapRecord[] {
  const footerAt = file.size - MAGIC.length - FOOTER_BYTES;
  if (footerAt < MAGIC.length || !isClosed(file)) return [];
  const footer = file.read(footerAt, FOOTER_BYTES);
  const start = Number(footer.readBigUInt64LE(RECORD_HEAD_BYTES));
  const length = footerAt - start;
  if (footer[0] !== Opcode.FOOTER || start === 0 || length < 0 || length > MAX_RECORD_BYTES)
    return [];
  const bytes = file.read(start, length);
  const crc = footer.readUInt32LE(FOOTER_BYTES - 4);
  if (crc !== 0 && crc32(footer.subarray(0, -4), crc32(bytes)) !== crc) return [];
  try {
    const records = parseRecords(bytes, start);
    return isSelfContained(records) ? records : [];
  } catch (error) {
    if (error instanceof Damage) return [];
    throw error;
  }
}

function isSelfContained(records: readonly TypedMcapRecord[]): boolean {
  const idsOf = (type: 'Schema' | 'Channel'): Set<number> =>
    new Set(records.flatMap((it) => (it.type === type ? [it.id] : [])));
  const schemas = idsOf('Schema').add(0);
  const channels = idsOf('Channel');
  return (
    channels.size > 0 &&
    records.every((it) => {
      if (it.type === 'Channel') return schemas.has(it.schemaId);
      if (it.type !== 'ChunkIndex') return true;
      return (
        it.chunkLength > 0n && [...it.messageIndexOffsets.keys()].every((id) => channels.has(id))
      );
    })
  );
}
