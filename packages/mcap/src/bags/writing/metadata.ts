import { load } from '../../format/library.ts';
import type { Window } from '../order/range.ts';
import type { BagChannel } from '../storage/contents.ts';
import { qosOf } from '../storage/qos.ts';

/** A channel that was written, with its number of messages. */
export type Counted = readonly [channel: BagChannel, messages: number];

/** The text of the metadata.yaml of a bag of one MCAP file. */
export function metadataText(file: string, channels: readonly Counted[], times: Window): string {
  const yaml: typeof import('yaml') = load('yaml');
  const topics = new Map<string, Counted>();
  for (const [channel, count] of channels) {
    const [first = channel, before = 0] = topics.get(channel.topic) ?? [];
    topics.set(channel.topic, [first, before + count]);
  }
  // Version 9 gives policies by name, in a list. Older releases of ROS read only text, with numbers.
  const isNamed = channels.some(([channel]) => /reliability: [a-z]/.test(qosOf(channel)));
  const listOf = (text: string): unknown => {
    const document = yaml.parseDocument(text, { intAsBigInt: true });
    return document.errors.length === 0 && yaml.isSeq(document.contents) ? document.contents : [];
  };
  const totals = {
    starting_time: { nanoseconds_since_epoch: times.startNs },
    duration: { nanoseconds: times.endNs - times.startNs },
    message_count: channels.reduce((sum, [, count]) => sum + count, 0),
  };
  const information = {
    version: isNamed ? 9 : 8,
    storage_identifier: 'mcap',
    ...totals,
    topics_with_message_count: Array.from(topics.values(), ([channel, message_count]) => ({
      topic_metadata: {
        name: channel.topic,
        type: channel.type,
        serialization_format: channel.messageEncoding,
        offered_qos_profiles: isNamed ? listOf(qosOf(channel)) : qosOf(channel),
        type_description_hash: channel.metadata.get('topic_type_hash') ?? '',
      },
      message_count,
    })),
    compression_format: '',
    compression_mode: '',
    relative_file_paths: [file],
    files: [{ path: file, ...totals }],
    custom_data: null,
    ros_distro: '',
  };
  const options = { aliasDuplicateObjects: false, lineWidth: 0 };
  return yaml.stringify({ rosbag2_bagfile_information: information }, options);
}
