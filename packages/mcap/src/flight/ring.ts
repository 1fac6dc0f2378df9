import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatDuration } from '@hsdk/graph';
import { EntryCursor, Resumed, runEntry, Tag } from '../format/entries.ts';
import type { Manifest } from '../format/manifest.ts';
import { StateEntries } from '../format/state.ts';
import { segmentName } from '../reading/segments.ts';
import { EntryWriter } from '../recording/entry-writer.ts';
import { RecordingFile } from '../recording/recording-file.ts';
import type { Folder } from './folder.ts';
import type { Report } from './protocol.ts';
import { Segment } from './segment.ts';

/** A segment holds this share of the past at most, in time and in size. */
export const SEGMENT_SHARE = 1 / 8;
/** How soon a disk that failed is tried again. */
const RETRY_MS = 1000;

/** Writes one run as a series of whole recordings, and removes those that are old. */
export class SegmentRing {
  readonly entryWriter: EntryWriter;
  /** Each segment begins with these, so that it needs no earlier one. */
  readonly state: StateEntries = new StateEntries();
  current: Segment;
  /** Whether entries have been lost since the current segment began. */
  hasGap = false;
  private readonly file: RecordingFile;
  private readonly earlier: Segment[] = [];
  private count = 0;
  private wasShortened = false;

  constructor(
    manifest: Manifest,
    private readonly folder: Folder,
    private readonly keepLast: number,
    private readonly report: (report: Report) => void,
  ) {
    this.current = this.newSegment(0);
    this.file = new RecordingFile(this.current);
    this.entryWriter = new EntryWriter(this.file, manifest, (samples) => {
      if (this.current.failedAtMs === undefined) return;
      this.hasGap = true;
      report({ kind: 'lost', samples });
    });
  }

  /** Whether the current segment is to end, when the run has lasted for `time`. */
  isDue(time: number): boolean {
    const { startTime, bytes, failedAtMs } = this.current;
    if (failedAtMs !== undefined) return performance.now() - failedAtMs >= RETRY_MS;
    const isFull = bytes + this.entryWriter.pendingBytes >= this.folder.liveBytes * SEGMENT_SHARE;
    return isFull || this.hasGap || time - startTime >= this.keepLast * SEGMENT_SHARE;
  }

  rotate(time: number): void {
    const { entryWriter, current: ended } = this;
    entryWriter.endChunk();
    this.current = this.newSegment(time);
    this.file.continueIn(this.current);
    ended.close();
    if (ended.failedAtMs !== undefined && ended.bytes === 0) this.remove(ended);
    else this.earlier.push(ended);
    this.trim(time);
    const mark = runEntry(Tag.Resumed, this.hasGap ? Resumed.AfterLoss : Resumed.Whole);
    const entries = Buffer.concat([mark, this.state.bytes()]);
    this.hasGap = false;
    entryWriter.addEntries(new EntryCursor(entries), entries.length);
    entryWriter.endChunk();
  }

  end(): void {
    this.entryWriter.end(true);
    this.current.close();
  }

  private trim(time: number): void {
    const { earlier, keepLast } = this;
    // The current segment needs its share, and as much again since it ends only once it is over.
    const room = this.folder.liveBytes * (1 - 2 * SEGMENT_SHARE);
    while (earlier.length > 1) {
      const left = time - earlier[1].startTime;
      if (left < keepLast) {
        if (earlier.reduce((sum, { bytes }) => sum + bytes, 0) <= room) return;
        this.noteShortened(left);
      }
      this.remove(earlier.shift() as Segment);
    }
  }

  private noteShortened(left: number): void {
    if (this.wasShortened) return;
    this.wasShortened = true;
    const message = `A quarter of the folder's bound holds about ${formatDuration(left)} of this run, not ${formatDuration(this.keepLast)}.`;
    this.report({ kind: 'shortened', message });
  }

  private remove({ file, bytes }: Segment): void {
    try {
      rmSync(file, { force: true });
    } catch (error) {
      if (bytes > 0) this.fail(error);
    }
  }

  private newSegment(time: number): Segment {
    const file = join(this.folder.live, segmentName(this.count++));
    return new Segment(
      file,
      time,
      () => this.folder.prepare(),
      (error) => this.fail(error),
    );
  }

  private fail(error: unknown): void {
    this.report({ kind: 'failed', message: (error as Error).message });
  }
}
