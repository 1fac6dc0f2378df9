import { checkOptions } from '@hsdk/graph/add-on';
import type { RosPayload, RosType } from '@hsdk/rosmsg';
import { checkRosPayload, layoutOf } from '@hsdk/rosmsg/backend';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import { definitionsOf } from '../messages/definitions.ts';
import type { BagChannel, Store } from '../storage/contents.ts';
import { channelsOf } from '../topics.ts';
import { Outlet, type TopicOptions } from './outlet.ts';

/** A bag with no usable definition is taken at its word. */
function differs(channel: BagChannel, message: RosType<unknown>): boolean {
  try {
    return layoutOf(definitionsOf(channel)) !== layoutOf(message.definitions);
  } catch {
    return false;
  }
}

export function typedOutlet<P extends RosPayload>(
  store: Store,
  name: string,
  type: P,
  options: TopicOptions,
): Outlet<P> {
  checkOptions('topic()', options, ['rate', 'time']);
  checkRosPayload(type, 'topic()');
  const { message, reader } = type.ros;
  const channels = channelsOf(store, name, message.name);
  if (channels.some((it) => differs(it, message))) {
    const text = `${name} in ${store.path} has other fields than this ${message.name}; read it with decoded(), or give rosType() the bag's definition`;
    throw refusal(tokens.BAG_TOPIC_MISMATCH, text);
  }
  return new Outlet(channels, type, options, (_, output) => reader(output), message.definitions);
}
