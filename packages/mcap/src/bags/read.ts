import { checkOptions, joinStamp } from '@hsdk/graph/add-on';
import { bytesOf, type MessageBytes } from '@hsdk/rosmsg/backend';
import { tokens } from '../tokens.ts';
import { check, faultHandler, type OnDamage, refusal } from './faults.ts';
import { ChannelReader } from './messages/channel-reader.ts';
import { decompressedMessage } from './messages/decompressed.ts';
import { type BagRange, windowOf } from './order/range.ts';
import { MessageReader } from './order/reader.ts';
import type { BagStore } from './storage/contents.ts';
import { channelsOf, invalidMessage, schemaDecoder } from './topics.ts';

/** Which messages `read` gives. */
export interface BagReadOptions extends BagRange {
  /** All unless given. */
  readonly topics?: readonly string[];
  /** At a corrupt chunk or message: `'fail'` by throwing (the default), or `'warn'` and go on. */
  readonly onDamage?: OnDamage;
}

/** A message of a bag. */
export interface BagMessage {
  /** The name of its topic. */
  readonly topic: string;
  /** When it was recorded. */
  readonly logTimeNs: bigint;
  /** Its header's stamp, or its log time if that is zero or absent. */
  readonly captureTimeNs: bigint;
  /** A view into its chunk; copy it to keep it without the rest. */
  readonly data: Uint8Array;
  /** Its fields, by the bag's schema. Throws if they cannot be read. */
  decode<T = unknown>(): T;
}

/** Gives messages in order of log time, outside any graph. */
export function* readMessages(
  store: BagStore,
  options: BagReadOptions,
): Generator<BagMessage, void> {
  checkOptions('read()', options, ['topics', 'onDamage', 'start', 'end']);
  check.optionalChoice('onDamage', options.onDamage, ['fail', 'warn']);
  const channels = options.topics?.flatMap((name) => channelsOf(store, name)) ?? store.channels;
  const onFault = faultHandler(options.onDamage);
  for (const fault of store.faults) onFault(fault);
  const routes = new Map(channels.map((channel) => [channel, new ChannelReader(channel)]));
  const reader = new MessageReader(store, routes, onFault, windowOf(store, options));

  for (let cursor = reader.next(); cursor; cursor = reader.next()) {
    const { route } = cursor;
    const { channel } = route;
    const { topic } = channel;
    const place = { span: cursor.span, loggedNs: cursor.loggedNs };
    const logTimeNs = place.loggedNs;
    let message: MessageBytes;
    let captureTimeNs: bigint;
    try {
      message = decompressedMessage(store, {
        view: cursor.view,
        start: cursor.start,
        end: cursor.end,
      });
      captureTimeNs =
        route.hasStamps && route.readStamp(route.decodable(message))
          ? route.stamp.ns
          : logTimeNs || joinStamp(cursor);
    } catch (error) {
      onFault(invalidMessage(place, topic, error));
      continue;
    }
    const decode = <T>(): T => {
      const decoder = schemaDecoder(store, channel);
      try {
        return decoder(route.decodable(message)) as T;
      } catch (error) {
        throw refusal(tokens.BAG_MESSAGE_INVALID, invalidMessage(place, topic, error).message);
      }
    };
    yield { topic, logTimeNs, captureTimeNs, data: bytesOf(message), decode };
  }
}
