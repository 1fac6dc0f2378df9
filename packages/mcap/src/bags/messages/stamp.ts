import { atStart, type HeaderFinder, headerFinderOf, shortName } from '@hsdk/rosmsg/backend';
import type { BagChannel } from '../storage/contents.ts';
import { definitionsOf, oncePerSchema } from './definitions.ts';

export { type HeaderFinder, Stamp } from '@hsdk/rosmsg/backend';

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

const finderBySchema = oncePerSchema((channel) => headerFinderOf(definitionsOf(channel)));
