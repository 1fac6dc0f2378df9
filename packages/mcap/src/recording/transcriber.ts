import { crc32 } from 'node:zlib';
import { isPackedType } from '@hsdk/graph';
import { encodingOf } from '../encodings/choose.ts';
import type { Encoding } from '../encodings/encoding.ts';
import { jsonView } from '../encodings/packed.ts';
import { ByteList } from '../format/byte-list.ts';
import { type EntryCursor, HEAD_BYTES, SAMPLE_BYTES, Tag } from '../format/entries.ts';
import { typeOf } from '../format/layout.ts';
import { type LogTime, LogTimeCell, logTimeOf } from '../format/log-time.ts';
import { type Manifest, SCHEDULE_TOPIC } from '../format/manifest.ts';
import type { ChunkFile } from './chunk-file.ts';
import type { TopicSpec } from './protocol.ts';

const CHUNK_BYTES = 2 ** 20;

interface Topic {
  readonly operator: number;
  /** Its channel, and that of its JSON view if it has one. */
  readonly channels: readonly { readonly id: number; readonly encode: Encoding['encode'] }[];
  sequence: number;
}

/**
 * Turns entries into chunks. Each sample's payload becomes a message on its topic, and all the rest
 * becomes the chunk's last message, so a chunk is of use without any that follows.
 */
export class Transcriber {
  private readonly topics: Topic[] = [];
  private readonly epochs: LogTime[];
  private readonly scheduleChannel: number;
  private readonly schedule = new ByteList();
  private schedules = 0;
  /** The stamp of the latest sample, which the messages that have no time of their own get too. */
  private readonly stamp = new LogTimeCell();

  constructor(
    private readonly file: ChunkFile,
    private readonly manifest: Manifest,
  ) {
    this.epochs = manifest.operators.map(() => logTimeOf(0n));
    this.stamp.set(logTimeOf(0n), 0);
    const text = JSON.stringify(manifest);
    // It lies outside the chunks, whose CRCs cover all else.
    const metadata = { 'hsdk.manifest': text, 'hsdk.manifest.crc': String(crc32(text)) };
    this.scheduleChannel = file.addChannel(
      SCHEDULE_TOPIC,
      { messageEncoding: 'hsdk-schedule' },
      metadata,
    );
  }

  addTopics(specs: readonly TopicSpec[]): void {
    for (const { output, layout } of specs) {
      const { path, operator } = this.manifest.outputs[output];
      const name = `/${path.replace('.', '/')}`;
      const type = typeOf(layout);
      const encoding = encodingOf(type);
      const metadata = { 'hsdk.output': String(output), 'hsdk.layout': JSON.stringify(layout) };
      const channels = [
        { id: this.file.addChannel(name, encoding.kind(), metadata), encode: encoding.encode },
      ];
      if (isPackedType(type)) {
        const view = jsonView(type);
        channels.push({
          id: this.file.addChannel(`${name}/json`, view.kind(), {}),
          encode: view.encode,
        });
      }
      this.topics[output] = { operator, channels, sequence: 0 };
    }
  }

  /** Takes the entries that begin before `limit`. */
  transcribe(entry: EntryCursor, limit: number): void {
    const { schedule, file } = this;
    while (entry.next(limit)) {
      const { tag, at } = entry;
      if (tag === Tag.Epoch) this.epochs[entry.subject] = logTimeOf(entry.i64(0));
      if (tag === Tag.Sample) this.addSample(entry);
      const bodyBytes = tag === Tag.Sample ? SAMPLE_BYTES : entry.end - at;
      schedule.addRange(entry.view, at - HEAD_BYTES, HEAD_BYTES + bodyBytes);
      schedule.view.setUint32(schedule.length - bodyBytes - 4, bodyBytes, true);
      if (file.pendingBytes + schedule.length >= CHUNK_BYTES) this.flush();
    }
  }

  flush(): void {
    const { schedule, file } = this;
    if (schedule.length > 0) {
      file.beginMessage(this.scheduleChannel, this.schedules++, this.stamp).add(schedule.bytes);
      file.endMessage();
      schedule.length = 0;
    }
    file.flush();
  }

  end(): void {
    this.flush();
    this.file.end();
  }

  private addSample(entry: EntryCursor): void {
    const topic = this.topics[entry.subject];
    this.stamp.set(this.epochs[topic.operator], entry.f64(0));
    for (const { id, encode } of topic.channels) {
      const message = this.file.beginMessage(id, topic.sequence, this.stamp);
      encode(entry.view, entry.at + SAMPLE_BYTES, entry.end, message, this.stamp);
      this.file.endMessage();
    }
    topic.sequence++;
  }
}
