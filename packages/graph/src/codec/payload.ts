import type { TensorView } from '@hsdk/tensor';
import {
  type Infer,
  isFixedType,
  isPackedType,
  isTensorType,
  type PayloadType,
} from '../payload/payload-type.ts';
import { freezeDecoded } from '../payload/snapshot.ts';
import { encodedSize, isVarying } from '../payload/varying.ts';
import { cannotDecode, cannotEncode } from './errors.ts';
import { decodeTensor, encodeTensor } from './tensor.ts';
import { decodeValue } from './values/decoder.ts';
import { encodeValue } from './values/encoder.ts';

const STAYS = 'a t.local value cannot leave its thread; use t.message for data';

/** Encodes a value of a payload type into fresh bytes, or throws a `CodecError`. */
export function encodePayload(type: PayloadType, value: unknown): Uint8Array {
  if (isTensorType(type)) return encodeTensor(type, value as TensorView);
  if (!type.accepts(value)) throw cannotEncode(type.name, type.explain(value, 'value'));
  if (isPackedType(type)) return encodeValue(value, type);
  if (!isFixedType(type)) throw cannotEncode(type.name, STAYS);
  const buffer = new ArrayBuffer(encodedSize(type.codec, value));
  type.codec.write(new DataView(buffer), 0, value);
  return new Uint8Array(buffer);
}

/**
 * Decodes a value of a payload type, or throws a `CodecError`. The value shares no memory with
 * `bytes`. A message is checked against its schema and frozen, as an emitted one is.
 */
export function decodePayload<P extends PayloadType>(type: P, bytes: Uint8Array): Infer<P>;
export function decodePayload(type: PayloadType, bytes: Uint8Array): unknown {
  if (isTensorType(type)) return decodeTensor(type, bytes);
  if (isPackedType(type)) {
    const value = decodeValue(bytes, type);
    if (!type.accepts(value)) throw cannotDecode(type.name, type.explain(value, 'value'));
    return freezeDecoded(value);
  }
  if (!isFixedType(type)) throw cannotDecode(type.name, STAYS);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isVarying(type.codec)) {
    try {
      return type.codec.decode(view, 0, bytes.length);
    } catch (error) {
      throw cannotDecode(type.name, (error as Error).message);
    }
  }
  if (bytes.length !== type.codec.bytes) {
    throw cannotDecode(type.name, `it takes ${type.codec.bytes} bytes, not ${bytes.length}`);
  }
  return type.codec.read(view, 0);
}
