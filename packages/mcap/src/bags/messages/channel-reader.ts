import {
  atStart,
  CDR_HEADER_BYTES,
  CdrCursor,
  type Definitions,
  type HeaderFinder,
  headerFinderOf,
  isHeader,
  type MessageBytes,
  Stamp,
  shortName,
} from '@hsdk/rosmsg/backend';
import type { BagChannel } from '../storage/contents.ts';
import { definitionsOf, isRos, oncePerSchema } from './definitions.ts';
import { ros1Converter } from './ros1.ts';

const stampedAtStart = [
  'sensor_msgs/Imu',
  'sensor_msgs/Image',
  'sensor_msgs/CompressedImage',
  'rosgraph_msgs/Clock',
];

/** For a message that is one sequence of stamped messages, as on `/tf`. */
const inFirstElement: HeaderFinder = () => CDR_HEADER_BYTES + 4;

function stampFinderOf(definitions: Definitions): HeaderFinder | undefined {
  const { root, named } = definitions;
  const isList = root.length === 1 && root[0].isArray && !root[0].arrayLength;
  const first = isList ? named.get(shortName(root[0].type))?.[0] : undefined;
  return first && isHeader(first) ? inFirstElement : headerFinderOf(definitions);
}

const finderBySchema = oncePerSchema((channel) => stampFinderOf(definitionsOf(channel)));

function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Gets one channel's messages ready to be decoded, and reads their stamps. */
export class ChannelReader {
  /** That of the last message for which `readStamp` gave true. */
  readonly stamp: Stamp = new Stamp();
  private readonly findStamp: HeaderFinder | undefined;
  private readonly fromRos1: ((message: MessageBytes) => MessageBytes) | undefined;

  /** `given` stands in for a definition that the bag lacks. */
  constructor(
    readonly channel: BagChannel,
    given?: Definitions,
  ) {
    const isRos1 = channel.messageEncoding === 'ros1';
    this.fromRos1 = isRos1 ? orUndefined(() => ros1Converter(channel)) : undefined;
    if (!isRos(channel) || (isRos1 && !this.fromRos1)) return;
    this.findStamp = stampedAtStart.includes(shortName(channel.type))
      ? atStart
      : (orUndefined(() => finderBySchema(channel)) ?? (given && stampFinderOf(given)));
  }

  /** Whether the channel's type has a stamp, as far as is known. */
  get hasStamps(): boolean {
    return this.findStamp !== undefined;
  }

  /** A message as decoders take it. One of ROS 1 is converted, and lasts until the next. */
  decodable(message: MessageBytes): MessageBytes {
    return this.fromRos1 === undefined ? message : this.fromRos1(message);
  }

  /** Gives whether a decodable message has a stamp other than zero. */
  readStamp(message: MessageBytes): boolean {
    if (this.findStamp === inFirstElement && new CdrCursor(message).uint32() === 0) return false;
    return this.stamp.read(message, this.findStamp);
  }
}
