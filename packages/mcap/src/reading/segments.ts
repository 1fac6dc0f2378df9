import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { TypedMcapRecord } from '@mcap/core';
import { BYTES_AT } from '../encodings/cdr-header.ts';
import { HEAD_BYTES, Resumed, Tag } from '../format/entries.ts';
import { Damage, FileBytes, Truncated } from '../format/file-bytes.ts';
import { CHANNEL_AT, DATA_AT } from '../format/records.ts';
import { type CheckedChunk, recordsIn } from './chunks.ts';

/** Ends the name of the folder in which a flight recorder keeps one run's segments. */
export const LIVE_SUFFIX = '.live';

export function segmentName(index: number): string {
  return `${String(index).padStart(10, '0')}.mcap`;
}

/** The paths of a folder's segments, oldest first. */
export function segmentsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^\d{10}\.mcap$/.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** A run's segments as they are at this moment, whatever is added or removed later. */
export class Segments {
  readonly files: FileBytes[] = [];

  constructor(folder: string) {
    try {
      for (const path of segmentsIn(folder)) this.files.push(new FileBytes(path));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get bytes(): number {
    return this.files.reduce((sum, { size }) => sum + size, 0);
  }

  /** The records of one recording. The last segment is cut, as that of a run that goes on must be. */
  *records(): Generator<TypedMcapRecord | CheckedChunk, void> {
    const defined = new Set<string>();
    let following: string | undefined;
    for (const file of this.files) {
      const name = basename(file.path);
      const follows = name === following;
      following = segmentName(Number.parseInt(name, 10) + 1);
      try {
        for (const record of recordsIn(file)) {
          if (record.type === 'CheckedChunk') {
            if (!follows || !onlyRepeats(record)) yield record;
          } else if ('id' in record && !defined.has(record.type + record.id)) {
            defined.add(record.type + record.id);
            yield record;
          }
        }
      } catch (error) {
        if (!(error instanceof Damage)) throw error;
        // The next segment's first chunk then marks the gap. Nothing follows a last one to do so.
        if (file === this.files.at(-1) && !(error instanceof Truncated)) throw error;
        following = undefined;
      }
    }
  }

  close(): void {
    for (const file of this.files.splice(0)) file.close();
  }
}

/** Whether a chunk is a segment's first, which repeats the run's state, and nothing was lost before it. */
function onlyRepeats({ records }: CheckedChunk): boolean {
  const entry = DATA_AT + BYTES_AT;
  const isSchedule = records.readUInt16LE(CHANNEL_AT) === 0;
  return (
    isSchedule && records[entry] === Tag.Resumed && records[entry + HEAD_BYTES] === Resumed.Whole
  );
}

/** The records of a folder of segments. */
export function* recordsOfSegments(
  folder: string,
): Generator<TypedMcapRecord | CheckedChunk, void> {
  const segments = new Segments(folder);
  try {
    yield* segments.records();
  } finally {
    segments.close();
  }
}
