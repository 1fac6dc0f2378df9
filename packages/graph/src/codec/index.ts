// `@hsdk/graph/codec`: payloads as bytes. It stands apart so that plain graphs load no MessagePack.
export { typeOfIdentity } from '../topics/identity.ts';
export { decodePayload, encodePayload } from './payload.ts';
export type { TensorHeader, TensorParts } from './tensor.ts';
export { decodeTensorHeader, encodeTensorParts } from './tensor.ts';
export { decodeValue } from './values/decoder.ts';
export { encodeValue, ValueEncoder } from './values/encoder.ts';
export type { ValueOptions } from './values/options.ts';
