import { escapeControls } from '@hsdk/diagnostics';
import type { Bag, TopicName } from '@hsdk/mcap';
import { misuse } from '../recording/inspect.ts';

/** The topics of a bag that the job reads. */
export interface BagChoice {
  /** Of `sensor_msgs/Imu`. Unless given, the only such topic. */
  readonly imuTopic?: string;
  /** Of any type. Unless given, the only `Image`, or else `CompressedImage`, or else `CameraInfo`. */
  readonly framesTopic?: string;
  /** Of poses, transforms or odometry. A type cannot tell a truth from an estimate, so it is never guessed. */
  readonly truthTopic?: string;
}

function listed(topics: readonly TopicName[]): string {
  return topics.map(({ name, type }) => `\n  ${escapeControls(`${name}  ${type}`)}`).join('');
}

/** The only topic of the first of some types that the bag has. */
function only(bag: Bag, option: string, types: readonly string[]): string {
  const found = types
    .map((wanted) => bag.topics.filter(({ type }) => type === `sensor_msgs/msg/${wanted}`))
    .find((topics) => topics.length > 0);
  if (found?.length === 1) return found[0].name;
  if (found) throw misuse(`the bag has several topics for ${option}; name one of:${listed(found)}`);
  const has = bag.topics.length > 0 ? `:${listed(bag.topics)}` : ' none';
  throw misuse(`the bag has no sensor_msgs/msg/${types[0]} topic for ${option}; it has${has}`);
}

/** Fills in the topics that are not named. */
export function chooseTopics(
  bag: Bag,
  { imuTopic, framesTopic }: BagChoice,
): { imu: string; frames: string } {
  return {
    imu: imuTopic ?? only(bag, '--imu-topic', ['Imu']),
    frames: framesTopic ?? only(bag, '--frames-topic', ['Image', 'CompressedImage', 'CameraInfo']),
  };
}
