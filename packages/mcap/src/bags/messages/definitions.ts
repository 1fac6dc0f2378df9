import { parseRos2idl } from '@foxglove/ros2idl-parser';
import rosmsg from '@foxglove/rosmsg';
import type { BagChannel } from '../storage/contents.ts';

type Definition = ReturnType<typeof rosmsg.parse>[number];

/** A field of a message. */
export type Field = Definition['definitions'][number];

/** The fields of a channel's type, and of each type that it uses. */
export interface Definitions {
  readonly root: readonly Field[];
  readonly named: ReadonlyMap<string, readonly Field[]>;
}

/** `sensor_msgs/Imu`, from any of the ways to write it. */
export function shortName(type: string): string {
  return type.replaceAll('::', '/').replace('/msg/', '/');
}

function dataFields({ definitions }: Definition): Field[] {
  return definitions.filter((field) => !field.isConstant);
}

/** Parses a channel's schema, or throws the reason why its messages cannot be decoded. */
export function definitionsOf({ schema, messageEncoding, type }: BagChannel): Definitions {
  if (messageEncoding !== 'cdr') throw new Error(`it is encoded as "${messageEncoding}", not CDR`);
  if (schema?.encoding !== 'ros2msg' && schema?.encoding !== 'ros2idl') {
    throw new Error('the bag has no ros2msg or ros2idl definition of its type');
  }
  const text = new TextDecoder().decode(schema.data);
  const all =
    schema.encoding === 'ros2msg' ? rosmsg.parse(text, { ros2: true }) : parseRos2idl(text);
  const named = new Map(all.map((it) => [shortName(it.name ?? type), dataFields(it)]));
  const root = named.get(shortName(type));
  if (root === undefined) throw new Error(`its schema does not define ${type}`);
  return { root, named };
}
