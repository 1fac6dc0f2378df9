import { isPackedType } from '@hsdk/graph';
import { encodingOf } from '../encodings/choose.ts';
import type { Encoding } from '../encodings/encoding.ts';
import { jsonView } from '../encodings/packed.ts';
import { type EntryCursor, HEAD_BYTES, SAMPLE_BYTES, Tag } from '../format/entries.ts';
import { typeOf } from '../format/layout.ts';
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
  private readonly epochs: bigint[];
  private readonly scheduleChannel: number;
  private schedule = Buffer.alloc(2 * CHUNK_BYTES);
  private scheduleBytes = 0;
  private schedules = 0;
  /** The stamp of the latest sample, which the messages that have no time of their own get too. */
  private stampNs = 0n;

  constructor(
    private readonly file: ChunkFile,
    private readonly manifest: Manifest,
  ) {
    this.epochs = manifest.operators.map(() => 0n);
    const metadata = { 'hsdk.manifest': JSON.stringify(manifest) };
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
        { id: this.file.addChannel(name, encoding, metadata), encode: encoding.encode },
      ];
      if (isPackedType(type)) {
        const view = jsonView(type);
        channels.push({ id: this.file.addChannel(`${name}/json`, view, {}), encode: view.encode });
      }
      this.topics[output] = { operator, channels, sequence: 0 };
    }
  }

  /** Takes the entries that begin before `limit`. */
  transcribe(entry: EntryCursor, limit: number): void {
    while (entry.next(limit)) {
      if (entry.tag === Tag.Epoch) this.epochs[entry.subject] = entry.i64(0);
      if (entry.tag === Tag.Sample) this.addSample(entry);
      this.addEntry(entry, entry.tag === Tag.Sample ? SAMPLE_BYTES : entry.end - entry.at);
      if (this.file.pendingBytes + this.scheduleBytes >= CHUNK_BYTES) this.flush();
    }
  }

  flush(): void {
    if (this.scheduleBytes > 0) {
      const data = this.schedule.subarray(0, this.scheduleBytes);
      this.file.addMessage(this.scheduleChannel, this.schedules++, this.stampNs, data);
      this.scheduleBytes = 0;
    }
    this.file.flush();
  }

  end(): void {
    this.flush();
    this.file.end();
  }

  private addSample(entry: EntryCursor): void {
    const topic = this.topics[entry.subject];
    const payload = entry.rest(SAMPLE_BYTES);
    const stampNs = this.epochs[topic.operator] + BigInt(entry.f64(0));
    // MCAP's times are unsigned. The entry keeps the exact one.
    this.stampNs = stampNs < 0n ? 0n : stampNs;
    for (const { id, encode } of topic.channels) {
      this.file.addMessage(id, topic.sequence, this.stampNs, encode(payload, this.stampNs));
    }
    topic.sequence++;
  }

  private addEntry({ bytes, at }: EntryCursor, bodyBytes: number): void {
    const start = this.scheduleBytes;
    const length = HEAD_BYTES + bodyBytes;
    if (start + length > this.schedule.length) {
      this.schedule = Buffer.concat([this.schedule], start + length);
    }
    const { schedule } = this;
    for (let index = 0; index < length; index++)
      schedule[start + index] = bytes[at - HEAD_BYTES + index];
    schedule.writeUInt32LE(bodyBytes, start + 3);
    this.scheduleBytes += length;
  }
}
