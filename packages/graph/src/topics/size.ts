import { MAX_RANK, maxTensorBytes } from '@hsdk/tensor';
import {
  isFixedType,
  isPackedType,
  isTensorType,
  type PayloadType,
} from '../payload/payload-type.ts';

const MAX_TENSOR_HEADER_BYTES = 8 + 4 * MAX_RANK;

/** The most bytes that one encoded value takes, if its type sets a bound. */
export function maxPayloadBytes(type: PayloadType): number | undefined {
  if (isFixedType(type)) return type.codec.bytes;
  if (isPackedType(type)) return type.maxBytes;
  const bytes = isTensorType(type) ? maxTensorBytes(type.spec) : undefined;
  return bytes && bytes + MAX_TENSOR_HEADER_BYTES;
}
