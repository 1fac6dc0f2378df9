import type { Time } from '@hsdk/graph';
import { BYTES_AT } from '../encodings/cdr-header.ts';
import type { Encoding } from '../encodings/encoding.ts';
import { EntryCursor, Tag } from '../format/entries.ts';
import { corrupt } from '../format/file-bytes.ts';
import { Opcode } from '../format/library.ts';
import type { Manifest } from '../format/manifest.ts';
import { CHANNEL_AT, DATA_AT, recordBytes, viewOf } from '../format/records.ts';
import type { CheckedChunk } from './chunks.ts';
import { isValidEntry } from './valid-entry.ts';

/** What a channel carries, in place of the id of an output whose samples it has. */
export const ChannelUse = { Schedule: -1, View: -2 } as const;

/** One chunk's entries, with the messages that its `Sample` entries stand for, in the same order. */
export class ChunkEntries extends EntryCursor {
  private samples = 0;

  /** `messages` has the offset of each sample's record, and the entries begin at `start`. */
  constructor(
    records: Uint8Array,
    start: number,
    private readonly messages: readonly number[],
  ) {
    super(records, start);
  }

  override next(): boolean {
    if (this.tag === Tag.Sample) this.samples++;
    return super.next();
  }

  /** Which of the chunk's samples it stands at. */
  get sample(): number {
    return this.samples;
  }

  /** The value of one of the chunk's samples. */
  decodeWith(decode: Encoding['decode'], sample: number): unknown {
    const at = this.messages[sample];
    return decode(this.view, at + DATA_AT, at + recordBytes(this.view, at));
  }

  /** Of a `Sample` or a `Pushed`. */
  get captureTime(): Time {
    return this.f64(0);
  }
}

/**
 * Finds a chunk's messages where they lie: the library's parser would copy each, and make two
 * bigints. Throws `Damage` unless every entry is valid, so that its readers need check nothing.
 */
export function entriesOf(
  { records, position }: CheckedChunk,
  channels: readonly number[],
  manifest: Manifest,
): ChunkEntries {
  const view = viewOf(records);
  const { length } = records;
  const messages: number[] = [];
  const useOf = (at: number): number | undefined => channels[view.getUint16(at + CHANNEL_AT, true)];
  let at = 0;
  for (;;) {
    if (at + DATA_AT > length || records[at] !== Opcode.MESSAGE) throw corrupt(position);
    const use = useOf(at);
    const bytes = recordBytes(view, at);
    if (use === ChannelUse.Schedule && at + bytes === length) break;
    if (use === undefined || bytes < DATA_AT) throw corrupt(position);
    if (use >= 0) messages.push(at);
    at += bytes;
  }
  const start = at + DATA_AT + (manifest.version < 2 ? 0 : BYTES_AT);
  let samples = 0;
  for (const entry = new EntryCursor(records, start); entry.hasWholeNext(); ) {
    entry.next();
    if (!isValidEntry(entry, manifest)) break;
    if (entry.tag === Tag.Sample) {
      if (samples === messages.length || useOf(messages[samples++]) !== entry.subject) break;
    }
    if (entry.end === length && samples === messages.length) {
      return new ChunkEntries(records, start, messages);
    }
  }
  throw corrupt(position);
}
