import { createHash } from 'node:crypto';
import {
  type ConsumerInfo,
  DiscardPolicy,
  type JetStreamManager,
  jetstreamManager,
  RetentionPolicy,
  StorageType,
  type StreamConfig,
} from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isNotFound } from '../connection/faults.ts';
import { TIMEOUT_MS } from '../connection/line.ts';

const MAX_BYTES = 2 ** 24;
const MAX_MESSAGES = 1024;
/** A stream grows to hold this many of its largest frame, whose pieces are acknowledged together. */
const LEAST_FRAMES = 3;

export const PREFIX = 'hsdk-';
/** The description of a consumer whose subscriber has left for good. */
export const VACANT = 'vacant';

/** Whether a place waits for whichever subscriber comes next. */
export function isVacant({ config }: ConsumerInfo): boolean {
  return config.description === VACANT;
}

/** A name that JetStream allows, which is readable and still differs for each text. */
export function safeName(text: string): string {
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return `${PREFIX}${text.replace(/\W+/g, '_').slice(0, 40)}-${digest}`;
}

/** The stream behind a topic. It keeps a message until every consumer has acknowledged it, and refuses one when full. */
export class Stream {
  readonly name: string;

  private constructor(
    readonly manager: JetStreamManager,
    private config: StreamConfig,
  ) {
    this.name = config.name;
  }

  /** Finds the stream of a subject, or makes it. */
  static async open(connection: NatsConnection, subject: string): Promise<Stream> {
    const manager = await jetstreamManager(connection, { timeout: TIMEOUT_MS });
    const name = safeName(subject);
    const { config } = await manager.streams.info(name).catch((error) => {
      if (!isNotFound(error)) throw error;
      return manager.streams
        .add({
          name,
          subjects: [subject],
          storage: StorageType.File,
          retention: RetentionPolicy.Interest,
          discard: DiscardPolicy.New,
          max_bytes: MAX_BYTES,
          max_msgs: MAX_MESSAGES,
          // The other end may be making it at this very moment.
        })
        .catch((refusal) => manager.streams.info(name).catch(() => Promise.reject(refusal)));
    });
    const stream = new Stream(manager, config);
    await stream.removeAcknowledged();
    return stream;
  }

  /** Makes room for frames of this size. */
  async fit(bytes: number, pieces: number): Promise<void> {
    const atLeast = (limit: number, need: number): number =>
      limit < 0 ? limit : Math.max(limit, LEAST_FRAMES * need);
    const max_bytes = atLeast(this.config.max_bytes, bytes + 256 * pieces);
    const max_msgs = atLeast(this.config.max_msgs, pieces);
    if (max_bytes === this.config.max_bytes && max_msgs === this.config.max_msgs) return;
    this.config = (await this.manager.streams.update(this.name, { max_bytes, max_msgs })).config;
  }

  async lastSequence(): Promise<number> {
    return (await this.manager.streams.info(this.name)).state.last_seq;
  }

  consumers(): Promise<ConsumerInfo[]> {
    return this.manager.consumers.list(this.name).next();
  }

  /** A server that has crashed brings back messages that it had removed, and would keep them for good. */
  private async removeAcknowledged(): Promise<void> {
    const { state } = await this.manager.streams.info(this.name);
    const floors = (await this.consumers()).map(({ ack_floor }) => ack_floor.stream_seq);
    const floor = Math.min(state.last_seq, ...floors);
    if (floors.length === 0 || state.messages === 0 || floor < state.first_seq) return;
    await this.manager.streams.purge(this.name, { seq: floor + 1 });
  }

  /** Removes the places that were kept only so that the stream would not be without one. */
  async removeVacancies(among?: readonly ConsumerInfo[]): Promise<void> {
    for (const { name } of (await this.consumers()).filter(isVacant)) {
      if (among?.some((it) => it.name === name) ?? true)
        await this.manager.consumers.delete(this.name, name);
    }
  }
}
