import { type Definitions, parseRos2idl, parseRos2msg, shortName } from '@hsdk/rosmsg/backend';
import type { BagChannel } from '../storage/contents.ts';

const MAX_BYTES = 2 ** 19;

/** Remembers what `work` gives or throws for a CDR channel, since any number may share its schema. */
export function oncePerSchema<T>(work: (channel: BagChannel) => T): (channel: BagChannel) => T {
  const outcomes = new WeakMap<object, { value: T } | { error: unknown }>();
  return (channel) => {
    const { schema, messageEncoding } = channel;
    if (schema === undefined || messageEncoding !== 'cdr') return work(channel);
    let outcome = outcomes.get(schema);
    try {
      outcome ??= { value: work(channel) };
    } catch (error) {
      outcome = { error };
    }
    outcomes.set(schema, outcome);
    if ('error' in outcome) throw outcome.error;
    return outcome.value;
  };
}

/** Parses a channel's schema, or throws the reason why its messages cannot be decoded. */
export function definitionsOf({ schema, messageEncoding, type }: BagChannel): Definitions {
  if (messageEncoding !== 'cdr') throw new Error(`it is encoded as "${messageEncoding}", not CDR`);
  if (schema?.encoding !== 'ros2msg' && schema?.encoding !== 'ros2idl') {
    throw new Error('the bag has no ros2msg or ros2idl definition of its type');
  }
  if (schema.data.length > MAX_BYTES) throw new Error('its definition is over 512 KiB');
  const text = new TextDecoder().decode(schema.data);
  const named =
    schema.encoding === 'ros2msg' ? parseRos2msg(text, shortName(type)) : parseRos2idl(text);
  const root = named.get(shortName(type));
  if (root === undefined) throw new Error(`its schema does not define ${type}`);
  return { root, named };
}
