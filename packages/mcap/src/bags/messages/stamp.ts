import { CDR_HEADER_BYTES, cdrKind, checkRoom, type MessageBytes } from '../../format/cdr.ts';
import type { BagChannel } from '../storage/contents.ts';
import { fieldsReader } from './decoder.ts';
import { definitionsOf, oncePerSchema } from './definitions.ts';
import { shortName } from './fields.ts';
import { Decoding } from './primitives.ts';

/** Gives where a message's header is, from the message's start. */
export type HeaderFinder = (message: MessageBytes) => number;

const atStart: HeaderFinder = () => CDR_HEADER_BYTES;
const headedTypes = ['sensor_msgs/Imu', 'sensor_msgs/Image', 'sensor_msgs/CompressedImage'];

/** Undefined if the channel's type has no header, as far as the bag says. */
export function headerFinder(channel: BagChannel): HeaderFinder | undefined {
  if (channel.messageEncoding !== 'cdr') return undefined;
  if (headedTypes.includes(shortName(channel.type))) return atStart;
  try {
    return finderBySchema(channel);
  } catch {
    return undefined;
  }
}

const finderBySchema = oncePerSchema((channel): HeaderFinder | undefined => {
  const definitions = definitionsOf(channel);
  const index = definitions.root.findIndex(
    ({ type, isArray }) => !isArray && shortName(type) === 'std_msgs/Header',
  );
  if (index <= 0) return index === 0 ? atStart : undefined;
  const skip = fieldsReader(definitions.root.slice(0, index), definitions);
  return (message) => {
    const cdr = new Decoding(message);
    skip(cdr);
    return cdr.take(4) - message.start;
  };
});

/** The stamp of the message last read. One serves for all, so that reading allocates nothing. */
export class Stamp {
  sec = 0;
  nanosec = 0;

  /** Gives whether the message has a stamp other than zero. */
  read(message: MessageBytes, findHeader: HeaderFinder | undefined): boolean {
    if (findHeader === undefined) return false;
    const isLittle = (cdrKind(message) & 1) === 1;
    const at = message.start + findHeader(message);
    checkRoom(8, message.end - at);
    this.sec = message.view.getInt32(at, isLittle);
    this.nanosec = message.view.getUint32(at + 4, isLittle);
    return this.sec !== 0 || this.nanosec !== 0;
  }

  get ns(): bigint {
    return BigInt(this.sec) * 1_000_000_000n + BigInt(this.nanosec);
  }
}
