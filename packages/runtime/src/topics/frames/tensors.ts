import type { TensorType } from '@hsdk/graph';
import { decodeTensorHeader, type TensorHeader } from '@hsdk/graph/codec';
import { createTensor, elementBytes, type Tensor, viewAs } from '@hsdk/tensor';

/** The elements of an encoded tensor: the rest of its payload, or else its tail. Throws if they do not fit its header. */
export function elementsOf(
  header: TensorHeader,
  payload: Uint8Array,
  tail?: Uint8Array,
): Uint8Array {
  const { headerBytes, dataBytes } = header;
  const given = payload.length - headerBytes + (tail?.length ?? 0);
  const data = tail ?? payload.subarray(headerBytes);
  if (given === dataBytes && data.length === dataBytes) return data;
  throw new RangeError(`its shape takes ${dataBytes} bytes, not ${tail?.length ?? given}`);
}

/** Decodes a tensor whose elements are in shared memory, into memory of its own. */
export function copyTensor(type: TensorType, payload: Uint8Array, tail: Uint8Array): Tensor {
  const header = decodeTensorHeader(type, payload);
  const { dtype, shape, dataBytes } = header;
  const { buffer } = elementsOf(header, payload, tail).slice();
  return createTensor(dtype, shape, viewAs(dtype, buffer, 0, dataBytes / elementBytes(dtype)));
}
