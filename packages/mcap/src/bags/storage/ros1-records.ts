import { corrupt, type FileBytes } from '../../format/file-bytes.ts';

/** The kinds of record in a ROS 1 bag of version 2.0. */
export const Op = { MESSAGE: 2, BAG: 3, INDEX: 4, CHUNK: 5, CHUNK_INFO: 6, CONNECTION: 7 } as const;

const MAX_HEADER_BYTES = 2 ** 20;
const EQUALS = 0x3d;

/** What records are read from: a file, or a chunk's contents. */
export type Bytes = Pick<FileBytes, 'size' | 'read'>;

/** A list of `name=value`, each after its length. Asking for one that is absent is damage. */
export class Fields {
  private readonly values = new Map<string, Buffer>();

  /** `position` is where the file has them, for the error. */
  constructor(
    bytes: Buffer,
    private readonly position: number,
  ) {
    for (let at = 0; at < bytes.length; ) {
      if (at + 4 > bytes.length) throw corrupt(position);
      const end = at + 4 + bytes.readUInt32LE(at);
      const equals = bytes.indexOf(EQUALS, at + 4);
      if (end > bytes.length || equals < 0 || equals >= end) throw corrupt(position);
      this.values.set(bytes.toString('latin1', at + 4, equals), bytes.subarray(equals + 1, end));
      at = end;
    }
  }

  text(name: string): string {
    return this.values.get(name)?.toString() ?? '';
  }

  /** An unsigned number of a size; of eight bytes, only the six that a file's size can need. */
  number(name: string, size: 1 | 4 | 8): number {
    return this.sized(name, size).readUIntLE(0, Math.min(size, 6));
  }

  timeNs(name: string): bigint {
    const value = this.sized(name, 8);
    return BigInt(value.readUInt32LE(0)) * 1_000_000_000n + BigInt(value.readUInt32LE(4));
  }

  private sized(name: string, size: number): Buffer {
    const value = this.values.get(name);
    if (value?.length !== size) throw corrupt(this.position);
    return value;
  }
}

/** A record's header, and where its data are. */
export interface Ros1Record {
  readonly op: number;
  readonly fields: Fields;
  readonly dataAt: number;
  readonly dataBytes: number;
  readonly end: number;
}

/** Reads the header of the record at a position, or throws `Damage`. */
export function readRecord(bytes: Bytes, position: number): Ros1Record {
  const headerBytes = bytes.read(position, 4).readUInt32LE();
  if (headerBytes > MAX_HEADER_BYTES) throw corrupt(position);
  const head = bytes.read(position + 4, headerBytes + 4);
  const fields = new Fields(head.subarray(0, headerBytes), position);
  const dataAt = position + 4 + head.length;
  const dataBytes = head.readUInt32LE(headerBytes);
  return { op: fields.number('op', 1), fields, dataAt, dataBytes, end: dataAt + dataBytes };
}

/** The contents of the chunk at a position, to read records from. */
export function chunkBytes(contents: Buffer, position: number): Bytes {
  return {
    size: contents.length,
    read(at, length) {
      if (at + length > contents.length) throw corrupt(position);
      return contents.subarray(at, at + length);
    },
  };
}
