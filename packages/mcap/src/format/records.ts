import type { TypedMcapRecord } from '@mcap/core';
import { corrupt, RECORD_HEAD_BYTES } from './file-bytes.ts';
import { McapStreamReader, Opcode } from './library.ts';

/** Where a message's fields are, from the start of its record. */
export const CHANNEL_AT = RECORD_HEAD_BYTES;
export const LOG_TIME_AT = CHANNEL_AT + 6;
export const DATA_AT = LOG_TIME_AT + 16;

/** A chunk's records, compressed. */
export interface StoredRecords {
  readonly compression: string;
  readonly bytes: Uint8Array;
}

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** The size of the record at `at`, with its head. */
export function recordBytes(view: DataView, at: number): number {
  return RECORD_HEAD_BYTES + view.getUint32(at + 1, true) + view.getUint32(at + 5, true) * 2 ** 32;
}

/**
 * Visits records that lie end to end, in place: the library's reader would copy each message and
 * make three bigints for it. `position` is where the file has them, for the error.
 */
export function eachRecord(
  view: DataView,
  position: number,
  visit: (opcode: number, at: number, bytes: number) => void,
): void {
  const end = view.byteLength;
  for (let at = 0; at < end; ) {
    if (at + RECORD_HEAD_BYTES > end) throw corrupt(position);
    const opcode = view.getUint8(at);
    const bytes = recordBytes(view, at);
    if (opcode === 0 || at + bytes > end) throw corrupt(position);
    if (opcode === Opcode.MESSAGE && bytes < DATA_AT) throw corrupt(position);
    visit(opcode, at, bytes);
    at += bytes;
  }
}

/** Parses whole records other than messages and chunks. */
export function parseRecords(bytes: Uint8Array, position: number): TypedMcapRecord[] {
  const parser = new McapStreamReader({ noMagicPrefix: true });
  const records: TypedMcapRecord[] = [];
  parser.append(bytes);
  try {
    for (let record = parser.nextRecord(); record; record = parser.nextRecord())
      records.push(record);
  } catch {
    throw corrupt(position);
  }
  if (parser.bytesRemaining() > 0) throw corrupt(position);
  return records;
}
