import { bytesOf, type MessageBytes, messageDecoder } from '@hsdk/rosmsg/backend';
import { load } from '../../format/library.ts';
import type { BagChannel } from '../storage/contents.ts';
import { definitionsOf, oncePerSchema } from './definitions.ts';

/** Gives a message's fields, or throws the reason why it cannot. */
export type Decoder = (message: MessageBytes) => unknown;

const MAX_DESCRIPTOR_BYTES = 2 ** 22;
const utf8 = new TextDecoder('utf-8', { fatal: true });

const decodeJson: Decoder = (message) => JSON.parse(utf8.decode(bytesOf(message)));

interface Descriptors {
  fromDescriptor(bytes: Uint8Array, options: { keepCase: boolean }): import('protobufjs').Root;
}

function protobufDecoder({ schema, type: name }: BagChannel): Decoder {
  if (schema?.encoding !== 'protobuf') throw new Error('the bag has no descriptor of its type');
  if (schema.data.length > MAX_DESCRIPTOR_BYTES) throw new Error('its descriptor is over 4 MiB');
  const { Root }: { Root: Descriptors } = load('protobufjs');
  // This adds `fromDescriptor`.
  load('protobufjs/ext/descriptor.js');
  const root = Root.fromDescriptor(schema.data, { keepCase: true });
  root.resolveAll();
  const type = root.lookupType(name);
  const options = { defaults: true, longs: BigInt };
  // Fields of bytes are views, which must not be of the chunk.
  return (message) => type.toObject(type.decode(Buffer.from(bytesOf(message))), options);
}

/** Decodes a channel's messages by its schema; those of ROS 1, once they are converted to CDR. */
export const decoderOf: (channel: BagChannel) => Decoder = oncePerSchema((channel) => {
  if (channel.messageEncoding === 'json') return decodeJson;
  if (channel.messageEncoding === 'protobuf') return protobufDecoder(channel);
  return messageDecoder(definitionsOf(channel));
});
