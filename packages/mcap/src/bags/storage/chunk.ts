import { crc32 } from 'node:zlib';
import { corrupt, Damage, type FileBytes, RECORD_HEAD_BYTES } from '../../format/file-bytes.ts';
import { Opcode } from '../../format/library.ts';
import { recordBytes, viewOf } from '../../format/records.ts';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import { type Decompressors, MAX_RECORD_BYTES } from './compression.ts';

/** The fields of a chunk that come before its records. */
export interface ChunkHead {
  readonly compression: string;
  /** 0 if the writer computed none. */
  readonly crc: number;
  readonly recordsAt: number;
  readonly storedBytes: number;
  readonly uncompressedBytes: number;
}

const SIZE_AT = RECORD_HEAD_BYTES + 16;
const NAME_AT = SIZE_AT + 16;
const MAX_NAME_BYTES = 32;

/** Reads a chunk's head, and checks its lengths against each other. */
export function readChunkHead(file: FileBytes, position: number): ChunkHead {
  const fixed = file.read(position, NAME_AT);
  const nameBytes = fixed.readUInt32LE(NAME_AT - 4);
  if (nameBytes > MAX_NAME_BYTES) throw corrupt(position);
  const rest = file.read(position + NAME_AT, nameBytes + 8);
  const head = {
    compression: rest.toString('utf8', 0, nameBytes),
    crc: fixed.readUInt32LE(SIZE_AT + 8),
    recordsAt: position + NAME_AT + rest.length,
    storedBytes: Number(rest.readBigUInt64LE(nameBytes)),
    uncompressedBytes: Number(fixed.readBigUInt64LE(SIZE_AT)),
  };
  // Later versions may add fields at the end; but after no records, that is a head wiped with zeros.
  const spare = position + recordBytes(viewOf(fixed), 0) - head.recordsAt - head.storedBytes;
  const fits = spare === 0 || (spare > 0 && head.storedBytes > 0);
  const agrees = nameBytes > 0 || head.storedBytes === head.uncompressedBytes;
  if (!fits || !agrees || !/^\w*$/.test(head.compression)) throw corrupt(position);
  return head;
}

/** Whether a record is laid out as a chunk that holds something, whatever its opcode. */
export function hasChunkHead(file: FileBytes, position: number): boolean {
  try {
    return readChunkHead(file, position).storedBytes > 0;
  } catch (error) {
    if (error instanceof Damage) return false;
    throw error;
  }
}

/** Gives a chunk's records, decompressed and checked. */
export function readChunk(file: FileBytes, position: number, codecs: Decompressors): Buffer {
  const { compression, crc, recordsAt, storedBytes, uncompressedBytes } = readChunkHead(
    file,
    position,
  );
  if (file.read(position, 1)[0] !== Opcode.CHUNK) throw corrupt(position);
  if (Math.max(storedBytes, uncompressedBytes) > MAX_RECORD_BYTES) {
    throw new Damage(`the chunk at byte ${position} is corrupt, or over the limit of 256 MiB`);
  }
  let records = file.read(recordsAt, storedBytes);
  if (compression !== '' && storedBytes > 0) {
    const decompress = codecs.get(compression);
    if (decompress === undefined) {
      const message = `${file.path} is compressed with ${compression}; use zstd or lz4, as \`mcap compress\` does`;
      throw refusal(tokens.BAG_FORMAT_UNSUPPORTED, message);
    }
    try {
      records = decompress(records, uncompressedBytes);
    } catch {
      throw corrupt(position);
    }
  }
  if (records.length !== uncompressedBytes || (crc !== 0 && crc32(records) !== crc))
    throw corrupt(position);
  return records;
}
