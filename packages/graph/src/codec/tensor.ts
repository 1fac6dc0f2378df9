import {
  bytesOf,
  createTensor,
  type DType,
  describeMismatches,
  dtypes,
  elementBytes,
  MAX_RANK,
  specMismatches,
  type Tensor,
  type TensorView,
  viewAs,
} from '@hsdk/tensor';
import type { TensorType } from '../payload/payload-type.ts';
import { cannotDecode, cannotEncode } from './errors.ts';

/** An encoded tensor is `header` followed by `data`. */
export interface TensorParts {
  /** The tensor's dtype and shape, encoded. */
  readonly header: Uint8Array;
  /** The tensor's own memory, not a copy: write it out before the tensor's time ends. */
  readonly data: Uint8Array;
}

/** What the start of an encoded tensor says. */
export interface TensorHeader {
  /** The type of the elements. */
  readonly dtype: DType;
  /** The length of each axis. */
  readonly shape: readonly number[];
  /** Where the elements begin; a multiple of 8. */
  readonly headerBytes: number;
  /** The size of the elements together. */
  readonly dataBytes: number;
}

const headerSize = (rank: number): number => 8 * Math.ceil((rank + 1) / 2);

/** Encodes a host tensor without copying its elements. */
export function encodeTensorParts(type: TensorType, tensor: TensorView): TensorParts {
  if (!type.accepts(tensor)) throw cannotEncode(type.name, type.explain(tensor, 'value'));
  const { dtype, shape, memory } = tensor;
  if (memory !== 'host') throw cannotEncode(type.name, `it is in ${memory} memory; download it`);
  const mismatches = specMismatches({ dtype, shape }, type.spec);
  if (mismatches.length > 0) throw cannotEncode(type.name, describeMismatches(mismatches));
  const view = new DataView(new ArrayBuffer(headerSize(shape.length)));
  view.setUint16(0, dtypes.indexOf(dtype), true);
  view.setUint16(2, shape.length, true);
  for (const [axis, extent] of shape.entries()) {
    if (extent >= 2 ** 32) throw cannotEncode(type.name, `axis ${axis} is longer than 2^32 - 1`);
    view.setUint32(4 + 4 * axis, extent, true);
  }
  return { header: bytesOf(view), data: bytesOf(tensor.data) };
}

/** Reads and checks the header that `bytes` begin with, so the elements can go straight to a loan. */
export function decodeTensorHeader(type: TensorType, bytes: Uint8Array): TensorHeader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const rank = bytes.length < 4 ? 0 : view.getUint16(2, true);
  const headerBytes = headerSize(rank);
  if (bytes.length < headerBytes) throw cannotDecode(type.name, 'its header is cut short');
  const dtype = dtypes[view.getUint16(0, true)];
  if (dtype === undefined) throw cannotDecode(type.name, 'its header names no known dtype');
  if (rank > MAX_RANK) throw cannotDecode(type.name, `it has over ${MAX_RANK} axes`);
  const shape = Array.from({ length: rank }, (_, axis) => view.getUint32(4 + 4 * axis, true));
  const mismatches = specMismatches({ dtype, shape }, type.spec);
  if (mismatches.length > 0) throw cannotDecode(type.name, describeMismatches(mismatches));
  const dataBytes = shape.reduce((size, extent) => size * extent, elementBytes(dtype));
  return { dtype, shape, headerBytes, dataBytes };
}

/** Encodes a host tensor as one block. */
export function encodeTensor(type: TensorType, tensor: TensorView): Uint8Array {
  const { header, data } = encodeTensorParts(type, tensor);
  const bytes = new Uint8Array(header.length + data.length);
  bytes.set(header);
  bytes.set(data, header.length);
  return bytes;
}

/** Decodes a tensor into memory of its own. */
export function decodeTensor(type: TensorType, bytes: Uint8Array): Tensor {
  const { dtype, shape, headerBytes, dataBytes } = decodeTensorHeader(type, bytes);
  const data = bytes.subarray(headerBytes);
  if (data.length !== dataBytes) {
    throw cannotDecode(
      type.name,
      `${dtype}[${shape}] takes ${dataBytes} bytes, not ${data.length}`,
    );
  }
  const { buffer } = new Uint8Array(data);
  return createTensor(dtype, shape, viewAs(dtype, buffer, 0, dataBytes / elementBytes(dtype)));
}
