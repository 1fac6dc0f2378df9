import { crc32 } from 'node:zlib';
import { SplitStamp, type StampHalves } from '@hsdk/graph/add-on';
import { beginBytes } from '../encodings/cdr-header.ts';
import { rosKind } from '../encodings/encoding.ts';
import { TypeNames } from '../encodings/names.ts';
import { ByteList } from '../format/byte-list.ts';
import { EntryCursor, HEAD_BYTES, runEntry, SAMPLE_BYTES, Tag } from '../format/entries.ts';
import { LogTimeline } from '../format/log-timeline.ts';
import { type Manifest, SCHEDULE_TOPIC, topicOf } from '../format/manifest.ts';
import type { TopicSpec } from './protocol.ts';
import type { RecordingFile } from './recording-file.ts';
import { TopicWriter } from './topic-writer.ts';

const CHUNK_BYTES = 2 ** 20;

/** An operator's time 0: as its clock has it, and on the file's timeline. */
interface TimeOrigin {
  readonly epoch: StampHalves;
  readonly logTime: StampHalves;
}

/**
 * Turns entries into chunks. Each sample's payload becomes a message on its topic, and all the rest
 * becomes the chunk's last message, so a chunk is of use without any that follows.
 */
export class EntryWriter {
  private readonly topics = new Map<number, TopicWriter>();
  private readonly names = new TypeNames();
  private readonly timeline = new LogTimeline();
  private readonly epochs: bigint[];
  /** By operator, from its first sample since its epoch was noted. */
  private readonly origins: (TimeOrigin | undefined)[];
  private readonly scheduleChannel: number;
  private readonly schedule = new ByteList();
  private schedules = 0;
  private samples = 0;
  /** That of the latest sample, which the messages that have no time of their own get too. */
  private readonly logTime = new SplitStamp();
  private readonly stamp = new SplitStamp();

  constructor(
    private readonly file: RecordingFile,
    private readonly manifest: Manifest,
    /** Called after a chunk is written, with the number of its samples. */
    private readonly onChunk?: (samples: number) => void,
  ) {
    this.epochs = manifest.operators.map(() => 0n);
    this.origins = manifest.operators.map(() => undefined);
    const text = JSON.stringify(manifest);
    // It lies outside the chunks, whose CRCs cover all else.
    const metadata = { 'hsdk.manifest': text, 'hsdk.manifest.crc': String(crc32(text)) };
    const kind = rosKind([['hsdk/Schedule', 'uint8[] entries']]);
    this.scheduleChannel = file.addChannel(SCHEDULE_TOPIC, kind, metadata);
  }

  /** How much waits to be written. */
  get pendingBytes(): number {
    return this.file.pendingBytes + this.schedule.length;
  }

  addTopics(specs: readonly TopicSpec[]): void {
    for (const spec of specs) {
      const name = topicOf(this.manifest.outputs[spec.output].path);
      this.topics.set(spec.output, new TopicWriter(this.file, this.names, name, spec));
    }
  }

  /** Takes the entries that begin before `limit`. */
  addEntries(entry: EntryCursor, limit: number): void {
    const { schedule } = this;
    if (!this.timeline.hasBegun) this.findEpoch(new EntryCursor(entry.bytes, entry.end), limit);
    while (entry.next(limit)) {
      const { tag, at } = entry;
      if (tag === Tag.Epoch) {
        this.epochs[entry.subject] = entry.i64(0);
        this.origins[entry.subject] = undefined;
      }
      if (tag === Tag.Sample) this.addSample(entry);
      const bodyBytes = tag === Tag.Sample ? SAMPLE_BYTES : entry.end - at;
      schedule.addRange(entry.view, at - HEAD_BYTES, HEAD_BYTES + bodyBytes);
      schedule.view.setUint32(schedule.length - bodyBytes - 4, bodyBytes, true);
      if (this.pendingBytes >= CHUNK_BYTES) this.endChunk();
    }
  }

  /** Entries from before any sample or epoch wait, so that they do not decide when the timeline begins. */
  flush(): void {
    if (this.timeline.hasBegun) this.endChunk();
    else this.file.flush();
  }

  /** `isComplete` says whether the run came to the end of its streams. */
  end(isComplete: boolean): void {
    if (!isComplete) this.schedule.add(runEntry(Tag.Incomplete));
    for (const topic of this.topics.values()) topic.end();
    this.endChunk();
    this.file.end();
  }

  endChunk(): void {
    const { schedule, file, logTime } = this;
    if (schedule.length === 0) {
      file.flush();
      return;
    }
    if (Number.isNaN(logTime.high)) logTime.set(this.timeline.place(0n), 0);
    const message = file.beginMessage(this.scheduleChannel, this.schedules++, logTime, logTime);
    beginBytes(message, schedule.length);
    message.add(schedule.bytes);
    file.endMessage();
    schedule.length = 0;
    file.flush();
    this.onChunk?.(this.samples);
    this.samples = 0;
  }

  /** A sample may come just before the stamp that gives its clock an epoch. */
  private findEpoch(entry: EntryCursor, limit: number): void {
    while (!this.timeline.hasBegun && entry.next(limit)) {
      if (entry.tag === Tag.Epoch) this.timeline.offer(entry.i64(0));
    }
  }

  private addSample(entry: EntryCursor): void {
    const { logTime, stamp, origins } = this;
    const { operator } = this.manifest.outputs[entry.subject];
    const epochNs = this.epochs[operator];
    origins[operator] ??= { epoch: SplitStamp.of(epochNs), logTime: this.timeline.place(epochNs) };
    logTime.set(origins[operator].logTime, entry.f64(0));
    stamp.set(origins[operator].epoch, entry.f64(0));
    this.samples++;
    const topic = this.topics.get(entry.subject) as TopicWriter;
    topic.add(entry.view, entry.at + SAMPLE_BYTES, entry.end, logTime, stamp);
  }
}
