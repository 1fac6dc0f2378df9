/** How an MCAP channel describes its messages. */
export interface ChannelKind {
  readonly messageEncoding: string;
  readonly schema?: { readonly name: string; readonly encoding: string; readonly text: string };
}

/** How one payload type's samples stand in a recording. */
export interface Encoding extends ChannelKind {
  /** Makes a message from the payload codec's bytes. It lasts until the next call. */
  encode(payload: Uint8Array, stampNs: bigint): Uint8Array;
  /** Gives the value of a message. It may share the message's memory. */
  decode(message: Uint8Array): unknown;
}

/** What begins every message in little-endian CDR. Alignment is counted from its end. */
export const CDR_HEADER: readonly number[] = [0, 1, 0, 0];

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
