import { joinStamp } from '@hsdk/graph/add-on';
import { bytesOf, shortName } from '@hsdk/rosmsg/backend';
import { CHANNEL_AT, DATA_AT, LOG_TIME_AT, viewOf } from '../format/records.ts';
import { faultHandler } from './faults.ts';
import { ChannelReader } from './messages/channel-reader.ts';
import { decompressedMessage } from './messages/decompressed.ts';
import type { MessageCursor } from './order/cursor.ts';
import { extentOfBag, type Window } from './order/range.ts';
import { MessageReader } from './order/reader.ts';
import {
  type BagChannel,
  type BagStore,
  emptySpan,
  noteMessage,
  type Span,
} from './storage/contents.ts';
import { isLatched, latchOf } from './storage/qos.ts';
import { schemaDecoder } from './topics.ts';

/** The frames that a message on `/tf_static` places; empty for any other message. */
function framesOf(store: BagStore, cursor: MessageCursor<ChannelReader>): string {
  const { route } = cursor;
  if (shortName(route.channel.type) !== 'tf2_msgs/TFMessage') return '';
  try {
    const message = route.decodable(decompressedMessage(store, cursor));
    const { transforms } = schemaDecoder(store, route.channel)(message) as {
      transforms: { child_frame_id: string }[];
    };
    return transforms.map((it) => it.child_frame_id).join();
  } catch {
    // Whoever wants its fields reports that.
    return '';
  }
}

/** A span of the present message alone, logged at another time. */
function movedTo(ns: bigint, { span, view, start, end }: MessageCursor<unknown>): Span {
  const record = new Uint8Array(bytesOf({ view, start: start - DATA_AT, end }));
  viewOf(record).setBigUint64(LOG_TIME_AT, ns, true);
  const moved = emptySpan(span.path, span.channels, span.position, () => record.slice());
  noteMessage(moved, viewOf(record).getUint16(CHANNEL_AT, true), ns);
  return moved;
}

/**
 * The bag as a subscriber would get it on joining at a window's start: the latched messages that still
 * hold are logged once more, at that time, ahead of all others.
 */
export function withLatched(
  store: BagStore,
  channels: readonly BagChannel[],
  window: Window,
): BagStore {
  const { startNs, endNs } = window;
  const latched = channels.filter(isLatched);
  if (latched.length === 0 || startNs === 0n || startNs >= endNs) return store;
  if (startNs > extentOfBag(store).endNs) return store;
  const routes = new Map(latched.map((it) => [it, new ChannelReader(it)]));
  const latches = new Map(latched.map((it) => [it, latchOf(it)]));
  // Damage that lies before the window is no reason to refuse the window.
  const earlier = { startNs: 0n, endNs: startNs };
  const reader = new MessageReader(store, routes, faultHandler('warn'), earlier);
  const storedNs = store.clock.stored(startNs);
  const bySource = new Map<string, Span[]>();
  const held = new Set<Span>();
  for (let cursor = reader.next(); cursor; cursor = reader.next()) {
    const { channel } = cursor.route;
    const { publishers, lifespanNs } = latches.get(channel) ?? latchOf(channel);
    if (Number(startNs - joinStamp(cursor)) > lifespanNs) continue;
    const frames = framesOf(store, cursor);
    const key = JSON.stringify([channel.topic, frames || channel.metadata.get('callerid')]);
    const last = bySource.get(key) ?? [];
    const span = { ...movedTo(startNs, cursor), storedNs };
    bySource.set(key, last);
    held.add(span);
    if (last.push(span) > (frames ? 1 : publishers)) held.delete(last.shift() as Span);
  }
  return { ...store, spans: [...held, ...store.spans] };
}
