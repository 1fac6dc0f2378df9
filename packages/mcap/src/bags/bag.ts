import type { Duration, OperatorClass, PackedType, t } from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import type { RosImu, RosPayload } from '@hsdk/rosmsg';
import type { DType } from '@hsdk/tensor';
import { tokens } from '../tokens.ts';
import { refusal } from './faults.ts';
import { type BagInfo, describeBag } from './info/describe.ts';
import { type ImageOptions, type ImageTopic, imageTopic } from './playing/image-topic.ts';
import { BagSource, type BagSourceOptions, type BagTopics } from './playing/source.ts';
import {
  type BagTopic,
  type DecodedOptions,
  decodedTopic,
  imuTopic,
  PlayableTopic,
  stampsTopic,
  type TopicOptions,
} from './playing/topic.ts';
import { typedTopic } from './playing/typed-topic.ts';
import { type BagMessage, type BagReadOptions, readMessages } from './read.ts';
import type { BagStore } from './storage/contents.ts';
import { DEFAULT_MAX_GAP_NS, openStore } from './storage/store.ts';
import { type TopicName, topicsOf } from './topics.ts';
import { type BagCut, type BagCutOptions, cutBag } from './writing/cut.ts';

/** Options of `openBag`. */
export interface BagOptions {
  /** A longer step in the bag's times is taken for a jump of its clock, and closed up. 30 days unless given. */
  readonly maxGap?: Duration;
}

/** A bag of ROS 1 or ROS 2. It needs no closing, and can be read and played any number of times. */
export interface Bag {
  /** Its files, in order. */
  readonly files: readonly string[];
  /** Sorted by name. */
  readonly topics: readonly TopicName[];
  /** A topic as a payload of `@hsdk/rosmsg`, which a live topic gives too. */
  topic<P extends RosPayload>(topic: string, type: P, options?: TopicOptions): BagTopic<P>;
  /** A `sensor_msgs/Imu` topic, as structs. */
  imu(topic: string, options?: TopicOptions): BagTopic<typeof RosImu>;
  /** A `sensor_msgs/Image` or `CompressedImage` topic, as tensors of `[height, width, channels]`. */
  image<D extends DType = DType>(topic: string, options?: ImageOptions<D>): ImageTopic<D>;
  /** Any topic, as messages decoded by the bag's schema. `T` is not checked. */
  decoded<T = unknown>(topic: string, options?: DecodedOptions): BagTopic<PackedType<T, 'message'>>;
  /** Any topic, for its capture times alone. A sample is its message's size in bytes. */
  stamps(topic: string, options?: TopicOptions): BagTopic<typeof t.u32>;
  /** The class of a source with an output for each topic, under `out`. */
  source<T extends BagTopics>(topics: T): OperatorClass<BagSource<T>, [options?: BagSourceOptions]>;
  /** Gives messages in order of log time, outside any graph. */
  read(options?: BagReadOptions): Generator<BagMessage, void>;
  /** Copies a part, unchanged, into a new bag: a rosbag2 folder, or one `.mcap` file. */
  cut(path: string, options?: BagCutOptions): Promise<BagCut>;
  /** Reads it all, and sums up each topic's times. */
  info(): BagInfo;
}

/** Opens a bag's folder, or an `.mcap`, `.db3` or `.bag` file. It reads the index, or all of a file that has none. */
export async function openBag(path: string | URL, options: BagOptions = {}): Promise<Bag> {
  checkOptions('openBag()', options, ['maxGap']);
  const { maxGap = DEFAULT_MAX_GAP_NS } = options;
  if (typeof maxGap !== 'number' || !(maxGap >= 1e9)) {
    const message = `maxGap is ${String(maxGap)}; give a second or more, such as seconds(3600), or Infinity`;
    throw refusal(tokens.BAG_OPTION_INVALID, message);
  }
  const store = await openStore(path, maxGap);
  return {
    files: store.files,
    topics: topicsOf(store),
    topic: (topic, type, options = {}) => typedTopic(store, topic, type, options),
    imu: (topic, options = {}) => imuTopic(store, topic, options),
    image: (topic, options = {}) => imageTopic(store, topic, options),
    decoded: (topic, options = {}) => decodedTopic(store, topic, options),
    stamps: (topic, options = {}) => stampsTopic(store, topic, options),
    source<T extends BagTopics>(topics: T, misplaced?: unknown) {
      if (misplaced !== undefined) {
        const message = 'source() takes only topics; give options as op(source, name, options)';
        throw refusal(tokens.BAG_OPTION_INVALID, message);
      }
      const playables = playablesOf(store, topics);
      return class BagPlayer extends BagSource<T> {
        constructor(options: BagSourceOptions = {}) {
          super(store, playables, options);
        }
      };
    },
    read: (options = {}) => readMessages(store, options),
    cut: (to, options = {}) => cutBag(store, to, options),
    info: () => describeBag(store),
  };
}

function playablesOf(store: BagStore, topics: BagTopics): Map<string, PlayableTopic> {
  const playables = new Map<string, PlayableTopic>();
  const names = new Set<string>();
  for (const [key, topic] of Object.entries(topics ?? {})) {
    if (!(topic instanceof PlayableTopic && store.topics.get(topic.name) === topic.channels)) {
      const message = `${key} is no topic of this bag; make it with its topic(), imu(), image(), decoded() or stamps()`;
      throw refusal(tokens.BAG_OPTION_INVALID, message);
    }
    if (names.has(topic.name)) {
      const message = `${topic.name} is chosen twice; choose it once, and add several flows`;
      throw refusal(tokens.BAG_OPTION_INVALID, message);
    }
    names.add(topic.name);
    playables.set(key, topic);
  }
  if (playables.size > 0) return playables;
  throw refusal(
    tokens.BAG_OPTION_INVALID,
    "source() needs a topic, as in { imu: bag.imu('/imu') }",
  );
}
