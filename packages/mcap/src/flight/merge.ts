import { writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { Channel, Schema } from '@mcap/core';
import { beginBytes } from '../encodings/cdr-header.ts';
import { runEntry, Tag } from '../format/entries.ts';
import { Damage } from '../format/file-bytes.ts';
import { CHANNEL_AT, DATA_AT, eachRecord, LOG_TIME_AT, viewOf } from '../format/records.ts';
import type { CheckedChunk } from '../reading/chunks.ts';
import type { Segments } from '../reading/segments.ts';
import { RecordingFile } from '../recording/recording-file.ts';

/** The file is synced after this many bytes, so that no single sync outlasts a stop's deadline. */
const SYNC_BYTES = 2 ** 24;

/**
 * Writes segments as one indexed file, flushed to the disk, and says whether they held anything. It
 * pauses after each chunk, so that recording goes on meanwhile.
 */
export async function merge(
  segments: Segments,
  path: string,
  isComplete: boolean,
  progress: () => void,
): Promise<boolean> {
  const handle = await open(path, 'w');
  try {
    const merged = new MergedFile(
      new RecordingFile({ writeSync: (it) => writeFileSync(handle.fd, it) }),
    );
    let unsynced = 0;
    try {
      for (const record of segments.records()) {
        if (record.type === 'Schema') merged.schemas.set(record.id, record);
        if (record.type === 'Channel') merged.addChannel(record);
        if (record.type !== 'CheckedChunk') continue;
        merged.addChunk(record);
        progress();
        unsynced += record.records.length;
        await (unsynced >= SYNC_BYTES ? handle.datasync() : setImmediate());
        unsynced %= SYNC_BYTES;
      }
    } catch (error) {
      // A power cut may leave anything at the end of the last segment.
      if (!(error instanceof Damage)) throw error;
    }
    if (merged.chunks === 0) return false;
    merged.end(isComplete);
    await handle.datasync();
    return true;
  } finally {
    await handle.close();
  }
}

/** Adds records to a file under the ids that they had, which are in order from the first. */
class MergedFile {
  readonly schemas = new Map<number, Schema>();
  chunks = 0;
  private readonly time = { high: 0, low: 0 };
  private readonly stamp = { high: 0, low: 0 };
  private sequence = 0;

  constructor(private readonly file: RecordingFile) {}

  addChannel({ topic, schemaId, messageEncoding, metadata }: Channel): void {
    const known = this.schemas.get(schemaId);
    const schema = known && { ...known, text: Buffer.from(known.data).toString() };
    this.file.addChannel(topic, { messageEncoding, schema }, Object.fromEntries(metadata));
  }

  addChunk({ records, position }: CheckedChunk): void {
    const { file, time, stamp } = this;
    const view = viewOf(records);
    eachRecord(view, position, (_, at, bytes) => {
      time.low = view.getUint32(at + LOG_TIME_AT, true);
      time.high = view.getUint32(at + LOG_TIME_AT + 4, true);
      stamp.low = view.getUint32(at + LOG_TIME_AT + 8, true);
      stamp.high = view.getUint32(at + LOG_TIME_AT + 12, true);
      this.sequence = view.getUint32(at + CHANNEL_AT + 2, true);
      const channel = view.getUint16(at + CHANNEL_AT, true);
      const message = file.beginMessage(channel, this.sequence, time, stamp);
      message.addRange(view, at + DATA_AT, bytes - DATA_AT);
      file.endMessage();
    });
    file.flush();
    this.chunks++;
  }

  end(isComplete: boolean): void {
    const { file, time } = this;
    if (!isComplete) {
      // A chunk's last message is one of the schedule, which is channel 0.
      const message = file.beginMessage(0, this.sequence + 1, time, time);
      const entry = runEntry(Tag.Incomplete);
      beginBytes(message, entry.length);
      message.add(entry);
      file.endMessage();
      file.flush();
    }
    file.end();
  }
}
