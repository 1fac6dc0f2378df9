import { load } from '../../format/library.ts';
import type { BagChannel } from '../storage/contents.ts';

type MsgParser = typeof import('@foxglove/rosmsg');
type IdlParser = typeof import('@foxglove/ros2idl-parser');
type Definition = ReturnType<MsgParser['parse']>[number];

/** A field of a message. */
export type Field = Definition['definitions'][number];

/** The fields of a channel's type, and of each type that it uses. */
export interface Definitions {
  readonly root: readonly Field[];
  readonly named: ReadonlyMap<string, readonly Field[]>;
}

/** Far above real use. The parsers take time in the product of the two. */
const MAX_BYTES = 2 ** 19;
const MAX_TYPES = 500;
const MAX_IDL_WORDS = 12_000;
/** ROS writes one only in a bounded sequence. A list of names takes time in its cube. */
const MAX_IDL_COMMAS = 500;

/** `sensor_msgs/Imu`, from any of the ways to write it. */
export function shortName(type: string): string {
  return type.replaceAll('::', '/').replace('/msg/', '/');
}

function dataFields({ definitions }: Definition): Field[] {
  return definitions.filter((field) => !field.isConstant);
}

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

/** Without comments and annotations: the parser takes time and memory in the square of a list's length. */
function bareIdl(text: string): string {
  const remarks = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|'\\?.'|(?:"(?:[^"\\\n]|\\.)*"?\s*)+/g;
  const bare = text
    .replace(remarks, (it) => ({ '"': '""\n', "'": it })[it[0]] ?? ' ')
    .replace(/@\w+(?:\s*\([^()]*\))?/g, ' ');
  const words = bare.match(/[\w=]+|\S/g) ?? [];
  const commas = words.filter((word) => word === ',');
  if (words.length <= MAX_IDL_WORDS && commas.length <= MAX_IDL_COMMAS) return bare;
  throw new Error(
    `its definition has over ${MAX_IDL_WORDS} words and marks, or ${MAX_IDL_COMMAS} commas`,
  );
}

/** The library's own errors name the fault; the engine's would only puzzle. */
function parse(text: string, encoding: string): Definition[] {
  try {
    return encoding === 'ros2msg'
      ? (load('@foxglove/rosmsg') as MsgParser).parse(text, { ros2: true })
      : (load('@foxglove/ros2idl-parser') as IdlParser).parseRos2idl(bareIdl(text));
  } catch (error) {
    const isEngines = error instanceof TypeError || error instanceof RangeError;
    throw isEngines ? new Error('its definition is malformed') : error;
  }
}

/** Parses a channel's schema, or throws the reason why its messages cannot be decoded. */
export function definitionsOf({ schema, messageEncoding, type }: BagChannel): Definitions {
  if (messageEncoding !== 'cdr') throw new Error(`it is encoded as "${messageEncoding}", not CDR`);
  if (schema?.encoding !== 'ros2msg' && schema?.encoding !== 'ros2idl') {
    throw new Error('the bag has no ros2msg or ros2idl definition of its type');
  }
  if (schema.data.length > MAX_BYTES) throw new Error('its definition is over 512 KiB');
  const text = new TextDecoder().decode(schema.data);
  if (text.split(/^[ \t]*==/m).length > MAX_TYPES) {
    throw new Error(`its definition has over ${MAX_TYPES} types`);
  }
  const all = parse(text, schema.encoding);
  const named = new Map(all.map((it) => [shortName(it.name ?? type), dataFields(it)]));
  const root = named.get(shortName(type));
  if (root === undefined) throw new Error(`its schema does not define ${type}`);
  return { root, named };
}
