import { createHash } from 'node:crypto';
import { RuntimeError } from '@hsdk/diagnostics';
import {
  type ConsumerConfig,
  type ConsumerInfo,
  DeliverPolicy,
  DiscardPolicy,
  JetStreamApiError,
  type JetStreamManager,
  jetstreamManager,
  RetentionPolicy,
  StorageType,
  type StreamConfig,
  type StreamUpdateConfig,
} from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isNotFound } from '../connection/errors.ts';
import type { ServerLink } from '../connection/server-link.ts';

const MAX_BYTES = 2 ** 24;
const MAX_MESSAGES = 1024;
/** A stream grows to hold this many of its largest frame, whose pieces are acknowledged together. */
const MIN_FRAMES = 3;
const OFFLINE = { code: 503, err_code: 10118, description: 'stream is offline' };

export const PREFIX = 'hsdk-';
/** The description of a consumer whose subscriber has left for good. */
const VACANT = 'vacant';

/** What the name of a group's consumer ends in. That of no other place does. */
export const GROUP_SUFFIX = '-group';

/** Whether a place is shared by the members of a group. */
export function isGroup({ name }: ConsumerInfo): boolean {
  return name.startsWith(PREFIX) && name.endsWith(GROUP_SUFFIX);
}

/** Whether a place waits for whichever subscriber comes next. */
export function isVacant({ config }: ConsumerInfo): boolean {
  return config.description === VACANT;
}

/** The number of the last message that is not due to a place. */
export function floorOf({ ack_floor, config }: ConsumerInfo): number {
  return Math.max(ack_floor.stream_seq, (config.opt_start_seq ?? 1) - 1);
}

/** A name that JetStream allows, which is readable and still differs for each text. */
export function safeName(text: string): string {
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 8);
  return `${PREFIX}${text.replace(/\W+/g, '_').slice(0, 40)}-${digest}`;
}

/**
 * The stream behind a topic. One that hsdk makes keeps a message until every consumer has acknowledged
 * it, and refuses one when full. One that the user made may hold other subjects too, and is never changed.
 */
export class Stream {
  readonly name: string;
  /** Whether hsdk made it. */
  readonly isOurs: boolean;
  /** How many members of groups it should have frames for. */
  members = 0;

  private constructor(
    readonly manager: JetStreamManager,
    readonly subject: string,
    private config: StreamConfig,
  ) {
    this.name = config.name;
    this.isOurs = config.name === safeName(subject);
  }

  /** Finds the stream of a subject, or makes it. */
  static async open(
    connection: NatsConnection,
    { subject, settings }: ServerLink,
  ): Promise<Stream> {
    const { domain, replicas } = settings;
    const manager = await jetstreamManager(connection, { domain });
    const { streams } = manager;
    const [name = safeName(subject)] = await streams.names(subject).next();
    const { config } = await streams.info(name).catch((error) => {
      if (!isNotFound(error)) throw error;
      const adding = streams.add({
        name: safeName(subject),
        subjects: [subject],
        storage: StorageType.File,
        retention: RetentionPolicy.Interest,
        discard: DiscardPolicy.New,
        max_bytes: MAX_BYTES,
        max_msgs: MAX_MESSAGES,
        num_replicas: replicas,
      });
      // The other end may be making it at this very moment.
      return adding.catch((refusal) => streams.info(name).catch(() => Promise.reject(refusal)));
    });
    const stream = new Stream(manager, subject, config);
    if (config.no_ack) throw stream.refusal('confirms no message; make it without no_ack');
    if (!stream.isOurs) return stream;
    if (replicas && replicas > config.num_replicas) await stream.update({ num_replicas: replicas });
    // A replica that restarts repeats a purge, and then takes all that the stream had at the time.
    if (!stream.hasReplicas) await stream.removeAcknowledged();
    return stream;
  }

  /** Whether it keeps messages that every consumer has acknowledged. */
  get keepsHistory(): boolean {
    return this.config.retention === RetentionPolicy.Limits;
  }

  get isWorkQueue(): boolean {
    return this.config.retention === RetentionPolicy.Workqueue;
  }

  get hasReplicas(): boolean {
    return this.config.num_replicas > 1;
  }

  /** How much of the topic it should hold unread. */
  get capacity(): { readonly bytes: number; readonly messages: number } {
    const { max_bytes, max_msgs, max_msgs_per_subject } = this.config;
    const smallest = (...limits: number[]): number => Math.min(...limits.filter((it) => it > 0));
    if (this.isOurs) return { bytes: smallest(max_bytes), messages: smallest(max_msgs) };
    return {
      bytes: smallest(max_bytes, MAX_BYTES),
      messages: smallest(max_msgs, max_msgs_per_subject, MAX_MESSAGES),
    };
  }

  pullSubject(consumer: string): string {
    return `${this.manager.getOptions().apiPrefix}.CONSUMER.MSG.NEXT.${this.name}.${consumer}`;
  }

  /** Makes room for frames of this size, or throws if the stream is the user's and too small. */
  async fit(bytes: number, pieces: number): Promise<void> {
    const frames = this.isOurs ? MIN_FRAMES + 2 * this.members : Math.min(pieces, 2);
    const atLeast = (limit: number, need: number): number =>
      limit < 0 ? limit : Math.max(limit, frames * need);
    const max_bytes = atLeast(this.config.max_bytes, bytes + 256 * pieces);
    const max_msgs = atLeast(this.config.max_msgs, pieces);
    if (max_bytes === this.config.max_bytes && max_msgs === this.config.max_msgs) return;
    if (this.isOurs) return this.update({ max_bytes, max_msgs });
    throw this.refusal(
      `is too small for a frame of ${bytes} bytes; set its max_bytes to ${max_bytes} and its max_msgs to ${max_msgs}`,
    );
  }

  async lastSequence(): Promise<number> {
    return (await this.manager.streams.info(this.name)).state.last_seq;
  }

  /**
   * The number of its last message when a subscriber first came. `earlier` is the answer on that
   * subscriber's previous connection, if it has had one.
   */
  async backlogEnd(earlier: number | undefined): Promise<number> {
    const last = await this.lastSequence();
    // A server that has lost its store numbers from 1 again.
    return last < (earlier ?? 0) ? 0 : (earlier ?? last);
  }

  /** Those of its consumers that get the topic's messages. */
  async consumers(): Promise<ConsumerInfo[]> {
    const found: ConsumerInfo[] = [];
    for await (const consumer of this.manager.consumers.list(this.name)) {
      // A consumer whose servers are down is listed with no name. Without replicas, the stream is down too.
      if (!consumer.name && this.hasReplicas) continue;
      if (!consumer.name) throw new JetStreamApiError(OFFLINE);
      const { filter_subject, filter_subjects = [filter_subject || '>'] } = consumer.config;
      if (filter_subjects.some((filter) => matches(filter, this.subject))) found.push(consumer);
    }
    return found;
  }

  /** Makes the consumer that is the place of a subscriber that came when `backlog` was the number of the last message. */
  async addConsumer(
    name: string,
    backlog: number,
    config: Partial<ConsumerConfig>,
  ): Promise<ConsumerInfo> {
    // A work queue has room for one consumer, and keeps its messages without any.
    if (this.isWorkQueue) await this.removeVacancies();
    // Of a stream's history, only what was due to a vacant place is for a new subscriber.
    const vacancies = this.keepsHistory ? (await this.consumers()).filter(isVacant) : [];
    const start = Math.min(backlog, ...vacancies.map(floorOf)) + 1;
    return this.manager.consumers.add(this.name, {
      ...config,
      durable_name: name,
      filter_subject: this.isOurs ? undefined : this.subject,
      deliver_policy: this.keepsHistory ? DeliverPolicy.StartSequence : DeliverPolicy.All,
      opt_start_seq: this.keepsHistory ? start : undefined,
      // The subscriber bounds what it holds.
      max_ack_pending: -1,
    });
  }

  /** Deletes a place, unless it is the last. That stays, vacant: without one, the stream would keep nothing. */
  async vacate(name: string): Promise<void> {
    const { consumers } = this.manager;
    // It marks before it looks, so that of two which leave at once, one at least stays.
    await consumers.update(this.name, name, { description: VACANT });
    if (!(await this.consumers()).every(isVacant)) await consumers.delete(this.name, name);
  }

  /** Removes the places that were kept only so that the stream would not be without one. */
  async removeVacancies(among?: readonly ConsumerInfo[]): Promise<void> {
    for (const { name } of (await this.consumers()).filter(isVacant)) {
      if (among?.some((it) => it.name === name) ?? true)
        await this.manager.consumers.delete(this.name, name);
    }
  }

  /** A replica keeps the messages whose consumer is deleted before it has heard that they were read. */
  async removeFromReplicas(leaving: string, through: number): Promise<void> {
    if (!this.isOurs || !this.hasReplicas) return;
    const { state } = await this.manager.streams.info(this.name);
    const places = await this.consumers();
    const isRead = places.every((it) => it.name === leaving || floorOf(it) >= through);
    if (isRead && places.length === state.consumer_count && state.last_seq === through)
      await this.manager.streams.purge(this.name, { seq: through + 1 });
  }

  private async update(changes: Partial<StreamUpdateConfig>): Promise<void> {
    this.config = (await this.manager.streams.update(this.name, changes)).config;
  }

  private refusal(predicate: string): Error {
    const message = `the stream ${this.name}, which has this subject, ${predicate}`;
    return new RuntimeError('NotSupported', message);
  }

  /** A server that has crashed brings back messages that it had removed, and would keep them for good. */
  private async removeAcknowledged(): Promise<void> {
    const { state } = await this.manager.streams.info(this.name);
    if (state.messages === 0) return;
    const places = await this.consumers();
    const floors = places.map(({ ack_floor }) => ack_floor.stream_seq);
    // A cluster leaves out the consumers that have no leader at the moment.
    if (floors.length === 0 || floors.length < state.consumer_count) return;
    const floor = Math.min(state.last_seq, ...floors);
    if (floor < state.first_seq) return;
    const { streams } = this.manager;
    if (!places.some(isGroup)) return void (await streams.purge(this.name, { seq: floor + 1 }));
    // A purge makes a server 2.9 forget all that is pending, which a group would then never get again.
    for (let seq = state.first_seq; seq <= floor; seq++) {
      await streams.deleteMessage(this.name, seq, false).catch((error) => {
        // It had not come back, or another member has removed it.
        if (!(error instanceof JetStreamApiError)) throw error;
      });
    }
  }
}

function matches(filter: string, subject: string): boolean {
  const [wanted, given] = [filter.split('.'), subject.split('.')];
  const isLongEnough =
    wanted.at(-1) === '>' ? given.length >= wanted.length : given.length === wanted.length;
  return isLongEnough && wanted.every((word, at) => ['*', '>', given[at]].includes(word));
}
