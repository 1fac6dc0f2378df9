import type { StampHalves } from '@hsdk/graph/add-on';
import type { ByteList } from '../format/byte-list.ts';
import type { TypeNames } from './names.ts';

/** How an MCAP channel describes its messages. */
export interface ChannelKind {
  readonly messageEncoding: string;
  readonly schema?: { readonly name: string; readonly encoding: string; readonly text: string };
}

/** How one payload type's samples are shown to a viewer. */
export interface View {
  kind(names: TypeNames): ChannelKind;
  /** How often `encode` has changed the schema, for a type whose fields are found in its values. */
  readonly revision?: number;
  /** Adds the message for the payload codec's bytes, which lie in `from` between `start` and `end`. */
  encode(from: DataView, start: number, end: number, to: ByteList, stamp: StampHalves): void;
}

/** How one payload type's samples stand in a recording. */
export interface Encoding extends View {
  /** Gives the value of the message there, or throws why it has none. It may share its memory. */
  decode(from: DataView, start: number, end: number): unknown;
}

/** Describes a ROS 2 message, given with each of the messages that it uses as `[name, fields]`. */
export function rosKind(definitions: readonly (readonly [string, string])[]): ChannelKind {
  const [[name, fields], ...used] = definitions;
  const sections = used.map(([inner, text]) => `${'='.repeat(80)}\nMSG: ${inner}\n${text}\n`);
  const text = [`${fields}\n`, ...sections].join('');
  return {
    messageEncoding: 'cdr',
    schema: { name: name.replace(/^\w+(?=\/\w+$)/, '$&/msg'), encoding: 'ros2msg', text },
  };
}
