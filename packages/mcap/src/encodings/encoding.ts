import type { ByteList } from '../format/byte-list.ts';

/** How an MCAP channel describes its messages. */
export interface ChannelKind {
  readonly messageEncoding: string;
  readonly schema?: { readonly name: string; readonly encoding: string; readonly text: string };
}

/** How one payload type's samples stand in a recording. */
export interface Encoding extends ChannelKind {
  /** Adds the message for the payload codec's bytes, which lie in `from` between `start` and `end`. */
  encode(from: DataView, start: number, end: number, to: ByteList, stampNs: bigint): void;
  /** Gives the value of a message. It may share the message's memory. */
  decode(message: Uint8Array): unknown;
}

/** The bytes that an encoding is given. */
export function rangeOf(view: DataView, start: number, end: number): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + start, end - start);
}

/** Describes a ROS 2 message, given with each of the messages that it uses as `[name, fields]`. */
export function rosKind(definitions: readonly (readonly [string, string])[]): ChannelKind {
  const [[name, fields], ...used] = definitions;
  const sections = used.map(([inner, text]) => `${'='.repeat(80)}\nMSG: ${inner}\n${text}\n`);
  const text = [`${fields}\n`, ...sections].join('');
  return {
    messageEncoding: 'cdr',
    schema: { name: name.replace('/', '/msg/'), encoding: 'ros2msg', text },
  };
}
