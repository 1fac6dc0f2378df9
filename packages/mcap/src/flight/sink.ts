import { rmSync } from 'node:fs';
import type { RunEnd } from '@hsdk/runtime';
import { EntryCursor, Tag } from '../format/entries.ts';
import type { EntrySink } from '../recording/entry-sink.ts';
import type { OpenMessage } from '../recording/protocol.ts';
import { Folder } from './folder.ts';
import type { FlightSettings, Report } from './protocol.ts';
import { SEGMENT_SHARE, SegmentRing } from './ring.ts';
import { Saver } from './saver.ts';

/** How many bytes of entries are written between two looks at a segment's size. */
const STEP_BYTES = 2 ** 12;
/** An operator's request waits while this many saves do, since each keeps its segments open. */
const MAX_PENDING = 4;

/** Keeps the recent past of a run. The disk is first touched once the run has begun, so as not to delay that. */
export class FlightSink implements EntrySink {
  private readonly folder: Folder;
  private readonly saver: Saver;
  private readonly segmentTime: number;
  private ring!: SegmentRing;
  private hasBegun = false;
  private ending: Promise<string | undefined> | undefined;
  /**
   * How long the run has lasted, by the clock readings of its samples. It stands still with the
   * sources, so a pipeline that hangs keeps what led up to that.
   */
  private time = 0;
  /** By output: the reading of its clock at which `time` was 0. */
  private origins = new Float64Array(0);
  /** The reason of an operator's request that is yet to be served, and when the last one was. */
  private request: string | undefined;
  private served = { time: Number.NEGATIVE_INFINITY, atMs: 0 };

  constructor(
    private readonly settings: FlightSettings,
    private readonly report: (report: Report) => void,
  ) {
    this.folder = new Folder(settings.folder, settings.maxBytes);
    this.saver = new Saver(this.folder, report);
    this.segmentTime = settings.keepLast * SEGMENT_SHARE;
  }

  open({ manifest, topics }: OpenMessage): void {
    this.ring ??= new SegmentRing(manifest, this.folder, this.settings.keepLast, this.report);
    this.ring.entryWriter.addTopics(topics);
    this.origins = new Float64Array(manifest.outputs.length).fill(Number.NaN);
  }

  addEntries(entry: EntryCursor, limit: number): void {
    const { ring } = this;
    const lookahead = new EntryCursor(entry.bytes, entry.end);
    while (entry.end < limit) {
      if (!this.hasBegun) this.saver.recover();
      this.hasBegun = true;
      if (ring.isDue(this.time)) ring.rotate(this.time);
      this.scan(lookahead, Math.min(limit, entry.end + STEP_BYTES));
      ring.entryWriter.addEntries(entry, lookahead.end);
      this.serveRequest();
    }
  }

  noteLoss(): void {
    this.ring.hasGap = true;
  }

  flush(): void {
    if (!this.hasBegun) return;
    this.ring.entryWriter.flush();
    this.serveRequest();
  }

  /** Gives the saved file's path. */
  async save(reason: string): Promise<string | undefined> {
    if (this.ending || !this.hasBegun) return this.ending;
    this.ring.entryWriter.endChunk();
    return this.saver.save(reason);
  }

  async end(end: RunEnd, progress: () => void): Promise<void> {
    const { saver, folder } = this;
    if (!this.hasBegun) return;
    saver.progress = progress;
    this.ring.end();
    if (this.request !== undefined) void saver.save(this.request);
    if (end !== 'notStarted') this.ending = saver.save(end, end === 'complete');
    const isDone = this.ending === undefined || (await this.ending) !== undefined;
    await saver.settled();
    try {
      folder.release();
      // Segments that could not be saved are left for the next run.
      if (isDone) rmSync(folder.live, { recursive: true, force: true });
    } catch (error) {
      saver.fail(error);
    }
  }

  /** Reads ahead of the entry writer, up to the first entry after which there is something to do. */
  private scan(entry: EntryCursor, limit: number): void {
    const { origins, ring } = this;
    const dueTime = ring.current.startTime + this.segmentTime;
    let { time } = this;
    const stopTime = time < dueTime ? dueTime : Number.POSITIVE_INFINITY;
    while (time < stopTime && entry.next(limit)) {
      const { tag, subject } = entry;
      if (tag === Tag.Sample) {
        const reading = entry.f64(8);
        if (Number.isNaN(origins[subject])) origins[subject] = reading - time;
        time = Math.max(time, reading - origins[subject]);
      } else if (tag === Tag.Save) {
        this.request ??= Buffer.from(entry.rest(0)).toString();
        break;
      } else {
        ring.state.note(entry);
      }
    }
    this.time = time;
  }

  /** An operator may ask at every activation, so requests that come close together share a file. */
  private serveRequest(): void {
    const { request, served, time } = this;
    if (request === undefined || this.saver.pending >= MAX_PENDING) return;
    const atMs = performance.now();
    if (Math.max(time - served.time, (atMs - served.atMs) * 1e6) < this.segmentTime) return;
    this.request = undefined;
    this.served = { time, atMs };
    void this.save(request);
  }
}
