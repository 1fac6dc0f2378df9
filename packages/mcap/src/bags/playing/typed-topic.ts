import { checkOptions } from '@hsdk/graph/add-on';
import type { RosPayload, RosType } from '@hsdk/rosmsg';
import { checkRosPayload, layoutOf } from '@hsdk/rosmsg/backend';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import { definitionsOf } from '../messages/definitions.ts';
import type { BagChannel, BagStore } from '../storage/contents.ts';
import { channelsOf } from '../topics.ts';
import { PlayableTopic, type TopicOptions } from './topic.ts';

/** A bag with no usable definition is trusted to hold the type that it names. */
function differs(channel: BagChannel, message: RosType<unknown>): boolean {
  try {
    return layoutOf(definitionsOf(channel)) !== layoutOf(message.definitions);
  } catch {
    return false;
  }
}

export function typedTopic<P extends RosPayload>(
  store: BagStore,
  name: string,
  type: P,
  options: TopicOptions,
): PlayableTopic<P> {
  checkOptions('topic()', options, ['rate', 'time']);
  checkRosPayload(type, 'topic()');
  const { message, reader } = type.ros;
  const channels = channelsOf(store, name, message.name);
  if (channels.some((it) => differs(it, message))) {
    const text = `${name} in ${store.path} has other fields than this ${message.name}; read it with decoded(), or give rosType() the bag's definition`;
    throw refusal(tokens.BAG_TOPIC_MISMATCH, text);
  }
  return new PlayableTopic(
    channels,
    type,
    options,
    (_, output) => reader(output),
    message.definitions,
  );
}
