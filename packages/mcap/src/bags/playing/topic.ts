import { type Output, type PackedType, type PayloadType, type Rate, t } from '@hsdk/graph';
import { checkOptions, handOver } from '@hsdk/graph/add-on';
import { RosImu } from '@hsdk/rosmsg';
import { type Definitions, imuDecoder, type MessageBytes, shortName } from '@hsdk/rosmsg/backend';
import { tokens } from '../../tokens.ts';
import { check, refusal } from '../faults.ts';
import type { BagChannel, BagStore } from '../storage/contents.ts';
import { channelsOf, schemaDecoder } from '../topics.ts';

/** Options of any topic's output. */
export interface TopicOptions {
  /** The rate of its messages, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
  /** This topic's capture times: its `'log'` times, or its `'header'` stamps even if other topics are on another clock. */
  readonly time?: 'header' | 'log';
}

/** Options of a topic that is decoded by its schema. */
export interface DecodedOptions extends TopicOptions {
  /** The most bytes that a message may take to another thread or a recording; 1 MiB unless given. */
  readonly maxBytes?: number;
}

/** A topic of a bag, as the output that `source` makes of it. */
export interface BagTopic<P extends PayloadType = PayloadType> {
  /** The topic's name, such as `/imu`. */
  readonly name: string;
  /** The output's payload type, for the inputs that it feeds. */
  readonly type: P;
}

/** Makes what a message is emitted as, or throws the reason why it cannot. It may give a promise of that. */
export type Convert = (message: MessageBytes, stored: MessageBytes) => unknown;

/** The one implementation of {@link BagTopic}. */
export class PlayableTopic<P extends PayloadType = PayloadType> implements BagTopic<P> {
  readonly name: string;

  /** `converter` is called for each channel at the start of each run. `definitions` are the user's own. */
  constructor(
    readonly channels: readonly BagChannel[],
    readonly type: P,
    readonly options: TopicOptions,
    readonly converter: (channel: BagChannel, output: Output) => Convert,
    readonly definitions?: Definitions,
  ) {
    check.optionalChoice('time', options.time, ['header', 'log']);
    this.name = channels[0].topic;
  }
}

export function imuTopic(
  store: BagStore,
  name: string,
  options: TopicOptions,
): PlayableTopic<typeof RosImu> {
  checkOptions('imu()', options, ['rate', 'time']);
  const channels = channelsOf(store, name, 'sensor_msgs/msg/Imu');
  return new PlayableTopic(channels, RosImu, options, imuDecoder);
}

export function stampsTopic(
  store: BagStore,
  name: string,
  options: TopicOptions,
): PlayableTopic<typeof t.u32> {
  checkOptions('stamps()', options, ['rate', 'time']);
  const size: Convert = (_, { start, end }) => end - start;
  return new PlayableTopic(channelsOf(store, name), t.u32, options, () => size);
}

export function decodedTopic<T>(
  store: BagStore,
  name: string,
  options: DecodedOptions,
): PlayableTopic<PackedType<T, 'message'>> {
  checkOptions('decoded()', options, ['rate', 'time', 'maxBytes']);
  const channels = channelsOf(store, name);
  for (const channel of channels) schemaDecoder(store, channel);
  const { type } = channels[0];
  const other = channels.find((it) => shortName(it.type) !== shortName(type));
  if (other)
    throw refusal(
      tokens.BAG_TOPIC_MISMATCH,
      `${name} in ${store.path} is both ${type} and ${other.type}`,
    );
  const payload = t.message<T>(type || name, { maxBytes: options.maxBytes });
  return new PlayableTopic(channels, payload, options, (channel) => {
    const decode = schemaDecoder(store, channel);
    return (message) => handOver(decode(message, true));
  });
}
