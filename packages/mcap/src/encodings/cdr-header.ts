import { CDR_HEADER_BYTES } from '@hsdk/rosmsg/backend';
import type { ByteList } from '../format/byte-list.ts';

/** Adds the header of a message in little-endian CDR, and gives where the message begins. */
export function beginCdr(to: ByteList): number {
  const start = to.extend(CDR_HEADER_BYTES);
  to.view.setUint32(start, 0x100, true);
  return start;
}

/** What stands before the bytes of a message whose one field is a sequence of them. */
export const BYTES_AT: number = CDR_HEADER_BYTES + 4;

/** Begins such a message. */
export function beginBytes(to: ByteList, count: number): void {
  beginCdr(to);
  const at = to.extend(4);
  to.view.setUint32(at, count, true);
}
