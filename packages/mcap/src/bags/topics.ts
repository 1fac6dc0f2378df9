import { nearestName } from '@hsdk/diagnostics';
import { type Decoder, shortName } from '@hsdk/rosmsg/backend';
import { tokens } from '../tokens.ts';
import { type BagFault, refusal } from './faults.ts';
import { decoderOf } from './messages/decoders.ts';
import { isRos } from './messages/definitions.ts';
import type { MessageCursor } from './order/cursor.ts';
import type { Window } from './order/range.ts';
import { MessageReader } from './order/reader.ts';
import type { BagChannel, BagStore } from './storage/contents.ts';

/** A topic of a bag. */
export interface TopicName {
  /** The topic's name, such as `/imu`. */
  readonly name: string;
  /** As `sensor_msgs/msg/Imu`; empty if the bag does not say. */
  readonly type: string;
}

type Place = Pick<MessageCursor<unknown>, 'span' | 'loggedNs'>;

const MAX_LISTED = 200;

export function byName(a: TopicName, b: TopicName): number {
  return a.name < b.name ? -1 : 1;
}

/** Each topic once, by name. */
export function topicsOf({ topics }: BagStore): TopicName[] {
  return Array.from(topics, ([name, [{ type }]]) => ({ name, type })).sort(byName);
}

/** A topic's channels: one for each file, or each publisher. All must be of the ROS `type`, if given. */
export function channelsOf(store: BagStore, name: string, type?: string): readonly BagChannel[] {
  const channels = store.topics.get(name);
  if (channels === undefined) throw unknownTopic(store, name);
  const other = channels.find(
    (it) => type && (shortName(it.type) !== shortName(type) || !isRos(it)),
  );
  if (other === undefined) return channels;
  const found = `${other.type || 'of no type'} (${other.messageEncoding})`;
  throw refusal(tokens.BAG_TOPIC_MISMATCH, `${name} in ${store.path} is ${found}, not ${type}`);
}

function unknownTopic(store: BagStore, name: string): Error {
  const topics = topicsOf(store);
  const near = nearestName(
    String(name),
    topics.map((it) => it.name),
  );
  const hint = near === undefined ? '' : ` (did you mean ${near}?)`;
  const rest = topics.length - MAX_LISTED;
  return refusal(
    tokens.BAG_TOPIC_UNKNOWN,
    `${store.path} has no topic ${name}${hint}; it has${topics.length > 0 ? ':' : ' none'}`,
    ...topics.slice(0, MAX_LISTED).map((it) => `  ${it.name}  ${it.type}`),
    ...(rest > 0 ? [`  and ${rest} more`] : []),
    ...store.faults.map((it) => it.message),
  );
}

/** Decodes a channel's messages by its schema. */
export function schemaDecoder(store: BagStore, channel: BagChannel): Decoder {
  try {
    return decoderOf(channel);
  } catch (error) {
    const why = (error as Error).message.split('\n')[0].slice(0, 300);
    const message = `${channel.topic} in ${store.path} cannot be decoded: ${why}`;
    throw refusal(tokens.BAG_SCHEMA_UNSUPPORTED, message);
  }
}

/** Says which message a cursor stands at. */
export function placeOf(at: Place, topic: string): string {
  return `${at.span.path}: the message on ${topic} logged at ${at.loggedNs} ns`;
}

/** The fault of a message that cannot be read. */
export function invalidMessage(at: Place, topic: string, error: unknown): BagFault {
  const message = `${placeOf(at, topic)} cannot be read: ${(error as Error).message}`;
  return { token: tokens.BAG_MESSAGE_INVALID, message };
}

const MAX_PEEKS = 100;

/** The first value that `read` gives for a message of some channels; failing that, the first fault. */
export function peek<T>(
  store: BagStore,
  channels: readonly BagChannel[],
  window: Window,
  read: (cursor: MessageCursor<BagChannel>) => T | undefined,
): { value?: T; fault?: BagFault } {
  let fault: BagFault | undefined;
  const routes = new Map(channels.map((it) => [it, it]));
  const reader = new MessageReader(
    store,
    routes,
    (it) => {
      fault ??= it;
    },
    window,
  );
  for (let count = 0, cursor = reader.next(); cursor && count < MAX_PEEKS; count++) {
    try {
      const value = read(cursor);
      if (value !== undefined) return { value };
    } catch (error) {
      fault ??= invalidMessage(cursor, cursor.route.topic, error);
    }
    cursor = reader.next();
  }
  return { fault };
}
