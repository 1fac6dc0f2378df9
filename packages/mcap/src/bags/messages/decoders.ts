import { freezeDecoded } from '@hsdk/graph/add-on';
import { bytesOf, type Decoder, messageDecoder } from '@hsdk/rosmsg/backend';
import { load } from '../../format/library.ts';
import type { BagChannel } from '../storage/contents.ts';
import { definitionsOf, oncePerSchema } from './definitions.ts';

const MAX_DESCRIPTOR_BYTES = 2 ** 22;
const utf8 = new TextDecoder('utf-8', { fatal: true });

function decoderOfBytes(decode: (bytes: Uint8Array) => unknown): Decoder {
  return (message, freezes) => {
    const value = decode(bytesOf(message));
    return freezes ? freezeDecoded(value) : value;
  };
}

const decodeJson = decoderOfBytes((bytes) => JSON.parse(utf8.decode(bytes)));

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
  return decoderOfBytes((bytes) => type.toObject(type.decode(Buffer.from(bytes)), options));
}

/** Decodes a channel's messages by its schema; those of ROS 1, once they are converted to CDR. */
export const decoderOf: (channel: BagChannel) => Decoder = oncePerSchema((channel) => {
  if (channel.messageEncoding === 'json') return decodeJson;
  if (channel.messageEncoding === 'protobuf') return protobufDecoder(channel);
  return messageDecoder(definitionsOf(channel));
});
