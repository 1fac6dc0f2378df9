import type { Time } from '@hsdk/graph';
import { Opcode } from '@mcap/core';
import { EntryCursor } from '../format/entries.ts';
import { corrupt, RECORD_HEAD_BYTES } from '../format/file-bytes.ts';
import type { WholeChunk } from './records.ts';

/** What a channel of a recording carries. */
export type ChannelUse = 'schedule' | 'samples' | 'view';

/** Where a message record's data begins, after its channel, sequence and two times. */
const DATA_AT = RECORD_HEAD_BYTES + 22;

/** One chunk's entries, with the messages that its `Sample` entries stand for, in the same order. */
export class Stretch extends EntryCursor {
  private taken = 0;

  /** `bounds` has the start and the end, in the chunk's memory, of each message's data. */
  constructor(
    schedule: Uint8Array,
    private readonly bounds: readonly number[],
  ) {
    super(schedule);
  }

  /** Must be called once at each `Sample`. */
  takeMessage(): Uint8Array {
    const start = this.bounds[this.taken++];
    return new Uint8Array(this.bytes.buffer, start, this.bounds[this.taken++] - start);
  }

  /** Of a `Sample` or an `Emitted`. */
  get captureTime(): Time {
    return this.f64(0);
  }
}

/** Finds a chunk's messages where they lie. The library's parser would copy each, and make two bigints. */
export function stretchOf(
  { records, position }: WholeChunk,
  channels: readonly ChannelUse[],
): Stretch {
  const { buffer, byteOffset, length } = records;
  const view = new DataView(buffer, byteOffset, length);
  const bounds: number[] = [];
  for (let at = 0; at + DATA_AT <= length && records[at] === Opcode.MESSAGE; ) {
    const end = at + RECORD_HEAD_BYTES + view.getUint32(at + 1, true);
    const use = channels[view.getUint16(at + RECORD_HEAD_BYTES, true)];
    if (use === undefined) break;
    if (use === 'samples') bounds.push(byteOffset + at + DATA_AT, byteOffset + end);
    if (use === 'schedule' && end === length) {
      return new Stretch(
        new Uint8Array(buffer, byteOffset + at + DATA_AT, end - at - DATA_AT),
        bounds,
      );
    }
    at = end;
  }
  throw corrupt(position);
}
