import { statSync } from 'node:fs';
import { joinStamp } from '@hsdk/graph/add-on';
import { typeOf } from '../../format/layout.ts';
import { PACKED_SUFFIX } from '../../format/manifest.ts';
import type { BagFault } from '../faults.ts';
import { ChannelReader } from '../messages/channel-reader.ts';
import { decompressedMessage } from '../messages/decompressed.ts';
import { WHOLE } from '../order/range.ts';
import { MessageReader } from '../order/reader.ts';
import type { BagChannel, BagStore } from '../storage/contents.ts';
import { byName, invalidMessage, type TopicName } from '../topics.ts';
import { IntervalStats, type Timing } from './interval-stats.ts';
import { Median } from './median.ts';

/** One topic of a {@link BagInfo}. */
export interface TopicInfo extends TopicName, Timing {
  /** The size of its messages together, uncompressed. */
  readonly bytes: number;
  /** The median of its stamps less their log times; null with no stamps. */
  readonly offsetNs: number | null;
}

/** What a bag or a recording holds. */
export interface BagInfo {
  /** `'recording'` for a run that hsdk recorded. */
  readonly kind: 'bag' | 'recording';
  /** The paths of its files. */
  readonly files: readonly string[];
  /** The size of the files together. */
  readonly bytes: number;
  /** How many messages it holds, on all topics. */
  readonly messages: number;
  /** The earliest log time; null with no messages. */
  readonly startNs: bigint | null;
  /** The latest log time, with any jumps closed up; null with no messages. */
  readonly endNs: bigint | null;
  /** How many times the log times jump by more than `maxGap`. */
  readonly clockJumps: number;
  /** What each topic holds. */
  readonly topics: readonly TopicInfo[];
  /** What could not be read; of unreadable messages, the first of each topic. */
  readonly faults: readonly BagFault[];
}

interface Tally extends TopicName {
  readonly intervals: IntervalStats;
  readonly offsets: Median;
  bytes: number;
  isReadable: boolean;
}

/** The name of a recorded output's payload; undefined for the schedule, and for a view. */
function payloadOf({ metadata, type }: BagChannel): string | undefined {
  const layout = metadata.get('hsdk.layout');
  try {
    return layout && typeOf(JSON.parse(layout)).name;
  } catch {
    return type;
  }
}

/** A string or a message is listed under the topic of its view. */
function outputTopicOf({ topic, type }: BagChannel): string {
  return type === 'hsdk/msg/MessagePack' ? topic.slice(0, -PACKED_SUFFIX.length) : topic;
}

/** Reads every message, in file order. Damage is reported in the result, and not thrown. */
export function describeBag(store: BagStore): BagInfo {
  const { isRecording } = store;
  const tallies = new Map<string, Tally>();
  const routes = new Map<BagChannel, { tally: Tally; reader: ChannelReader }>();
  for (const channel of store.channels) {
    const name = isRecording ? outputTopicOf(channel) : channel.topic;
    const type = isRecording ? payloadOf(channel) : channel.type;
    if (type === undefined) continue;
    const tally = tallies.get(name) ?? {
      name,
      type,
      intervals: new IntervalStats(),
      offsets: new Median(),
      bytes: 0,
      isReadable: true,
    };
    tallies.set(name, tally);
    routes.set(channel, { tally, reader: new ChannelReader(channel) });
  }
  const faults = [...store.faults];
  const messages = new MessageReader(store, routes, (fault) => faults.push(fault), WHOLE, 'file');
  let startNs: bigint | null = null;
  let endNs: bigint | null = null;

  for (let cursor = messages.next(); cursor; cursor = messages.next()) {
    const { tally, reader } = cursor.route;
    let ns = joinStamp(cursor);
    if (startNs === null || ns < startNs) startNs = ns;
    if (endNs === null || ns > endNs) endNs = ns;
    ns = cursor.storedNs || ns;
    try {
      const message = decompressedMessage(store, cursor);
      tally.bytes += message.end - message.start;
      // A recording's log times are its capture times, on one timeline whatever its clocks.
      if (!isRecording && reader.hasStamps && reader.readStamp(reader.decodable(message))) {
        tally.offsets.add(Number(reader.stamp.ns - ns));
        ns = reader.stamp.ns;
      }
    } catch (error) {
      if (tally.isReadable) faults.push(invalidMessage(cursor, tally.name, error));
      tally.isReadable = false;
    }
    tally.intervals.add(ns);
  }

  const topics = Array.from(tallies.values(), ({ name, type, bytes, intervals, offsets }) => ({
    name,
    type,
    bytes,
    offsetNs: offsets.value,
    ...intervals.timing(),
  })).sort(byName);
  return {
    kind: isRecording ? 'recording' : 'bag',
    files: store.files,
    bytes: store.files.reduce((sum, file) => sum + statSync(file).size, 0),
    messages: topics.reduce((sum, { messages }) => sum + messages, 0),
    startNs,
    endNs,
    clockJumps: Math.max(0, store.clock.shiftsNs.length - 1),
    topics,
    faults,
  };
}
