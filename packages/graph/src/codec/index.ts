// `@hsdk/graph/codec`: payloads as bytes. It stands apart so that plain graphs load no MessagePack.
export { decodePayload, encodePayload } from './payload.ts';
export type { TensorHeader, TensorParts } from './tensor.ts';
export { decodeTensorHeader, encodeTensorParts } from './tensor.ts';
export type { ValueOptions } from './value.ts';
export { decodeValue, encodeValue } from './value.ts';
