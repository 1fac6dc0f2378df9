import { type Output, type PackedType, type PayloadType, type Rate, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/backend';
import { RosImu } from '@hsdk/rosmsg';
import { imuDecoder } from '@hsdk/rosmsg/backend';
import type { MessageBytes } from '../../format/cdr.ts';
import type { BagChannel, Store } from '../storage/contents.ts';
import { channelsOf, schemaDecoder } from '../topics.ts';

/** Options of any topic's output. */
export interface TopicOptions {
  /** The rate of its messages, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
}

/** Options of a topic that is decoded by its schema. */
export interface DecodedOptions extends TopicOptions {
  /** The most bytes that a message may take to another thread or a recording; 1 MiB unless given. */
  readonly maxBytes?: number;
}

/** A topic of a bag, as the output that `source` makes of it. */
export interface BagTopic<P extends PayloadType = PayloadType> {
  readonly name: string;
  /** The output's payload type, for the inputs that it feeds. */
  readonly type: P;
}

/** Makes what a message is emitted as, or throws the reason why it cannot. */
export type Convert = (message: MessageBytes) => unknown;

/** The one implementation of {@link BagTopic}. */
export class Outlet<P extends PayloadType = PayloadType> implements BagTopic<P> {
  readonly name: string;

  /** `converter` is called for each channel at the start of each run. */
  constructor(
    readonly channels: readonly BagChannel[],
    readonly type: P,
    readonly rate: Rate | undefined,
    readonly converter: (channel: BagChannel, output: Output) => Convert,
  ) {
    this.name = channels[0].topic;
  }
}

export function imuOutlet(
  store: Store,
  name: string,
  options: TopicOptions,
): Outlet<typeof RosImu> {
  checkOptions('imu()', options, ['rate']);
  const channels = channelsOf(store, name, 'sensor_msgs/msg/Imu');
  return new Outlet(channels, RosImu, options.rate, imuDecoder);
}

export function stampsOutlet(
  store: Store,
  name: string,
  options: TopicOptions,
): Outlet<typeof t.u32> {
  checkOptions('stamps()', options, ['rate']);
  const size: Convert = ({ start, end }) => end - start;
  return new Outlet(channelsOf(store, name), t.u32, options.rate, () => size);
}

export function decodedOutlet<T>(
  store: Store,
  name: string,
  options: DecodedOptions,
): Outlet<PackedType<T, 'message'>> {
  checkOptions('decoded()', options, ['rate', 'maxBytes']);
  const channels = channelsOf(store, name);
  for (const channel of channels) schemaDecoder(store, channel);
  const { type } = channels[0];
  channelsOf(store, name, type);
  const payload = t.message<T>(type, { maxBytes: options.maxBytes });
  return new Outlet(channels, payload, options.rate, (it) => schemaDecoder(store, it));
}
