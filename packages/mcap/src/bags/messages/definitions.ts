import { rosType } from '@hsdk/rosmsg';
import {
  commonDefinition,
  type Definitions,
  type Field,
  parseRos2idl,
  parseRos2msg,
  shortName,
  type TypeFields,
} from '@hsdk/rosmsg/backend';
import type { BagChannel, BagSchema } from '../storage/contents.ts';
import { withServiceSections, withServiceTypes } from './services.ts';

const MAX_BYTES = 2 ** 19;

/** Remembers what `work` gives or throws for a channel, since any number may share its schema. */
export function oncePerSchema<T>(work: (channel: BagChannel) => T): (channel: BagChannel) => T {
  const byEncoding = new Map<string, WeakMap<object, { value: T } | { error: unknown }>>();
  return (channel) => {
    const { schema = channel, messageEncoding } = channel;
    const outcomes = byEncoding.get(messageEncoding) ?? new WeakMap();
    byEncoding.set(messageEncoding, outcomes);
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

/** Whether a channel's messages are those of ROS 1 or ROS 2. */
export function isRos({ messageEncoding }: BagChannel): boolean {
  return messageEncoding === 'cdr' || messageEncoding === 'ros1';
}

/** A channel's schema. Bags before ROS 2 Iron store none, so that of a common type stands in. */
export function schemaOf({ schema, messageEncoding, type }: BagChannel): BagSchema | undefined {
  const isMissing = messageEncoding === 'cdr' && !schema?.data.length;
  if (!isMissing || commonDefinition(type) === undefined) return schema;
  const { definition } = rosType(type as 'std_msgs/msg/Empty');
  return { name: type, encoding: 'ros2msg', data: Buffer.from(definition) };
}

/** Parses a channel's schema as it is stored, or throws the reason why it cannot. */
export function storedDefinitionsOf(channel: BagChannel): Definitions {
  const { messageEncoding } = channel;
  if (!isRos(channel)) throw new Error(`it is encoded as "${messageEncoding}", which is not read`);
  const schema = schemaOf(channel);
  const encodings = messageEncoding === 'cdr' ? ['ros2msg', 'ros2idl'] : ['ros1msg'];
  if (schema === undefined || !encodings.includes(schema.encoding)) {
    const advice = 'give it as bag.topic(name, rosType(type, definition))';
    throw new Error(`the bag has no ${encodings.join(' or ')} definition of its type; ${advice}`);
  }
  if (schema.data.length > MAX_BYTES) throw new Error('its definition is over 512 KiB');
  const text = new TextDecoder().decode(schema.data);
  const type = shortName(channel.type);
  const parsed =
    schema.encoding === 'ros2idl'
      ? parseRos2idl(text)
      : parseRos2msg(...withServiceSections(text, type));
  const named = withServiceTypes(parsed, type);
  const root = named.get(type);
  if (root === undefined) throw new Error(`its schema does not define ${channel.type}`);
  return { root, named };
}

/** The definitions of a channel's messages as CDR, which for ROS 1 is after their conversion. */
export function definitionsOf(channel: BagChannel): Definitions {
  const stored = storedDefinitionsOf(channel);
  if (channel.messageEncoding === 'cdr') return stored;
  const named: TypeFields = new Map(
    Array.from(stored.named, ([type, fields]) => [type, asRos2(type, fields)]),
  );
  return { root: named.get(shortName(channel.type)) ?? [], named };
}

/** Whether it is the counter in a ROS 1 header, which ROS 2 does not have. */
export function isSequenceNumber(type: string, { name }: Field): boolean {
  return type === 'std_msgs/Header' && name === 'seq';
}

/** The common types take ROS 2's names, as `k` for a camera's `K`. In the others, a `byte` has a sign. */
function asRos2(type: string, fields: readonly Field[]): Field[] {
  const kept = fields.filter((field) => !isSequenceNumber(type, field));
  if (commonDefinition(type) !== undefined)
    return kept.map((field) => ({ ...field, name: field.name.toLowerCase() }));
  return kept.map((field) => (field.type === 'byte' ? { ...field, type: 'int8' } : field));
}
