import {
  isFixedType,
  isPackedType,
  isTensorType,
  isVarying,
  type PackedType,
  type PayloadType,
} from '@hsdk/graph';
import { encodeTensorParts, encodeValue, ValueEncoder } from '@hsdk/graph/codec';
import type { TensorView } from '@hsdk/tensor';

/** Gives a value's encoding in parts, which last until the next call or the end of the value. */
export type Pack = (value: unknown) => readonly Uint8Array[];

/** Whether a payload's values have bytes that the host can read. */
export function isRecordable(type: PayloadType): boolean {
  if (isTensorType(type)) return type.spec.memory === 'host';
  return isFixedType(type) || isPackedType(type);
}

/** The payload codec for values that an output has accepted, without its copies and checks. */
export function packerOf(type: PayloadType, name = type.name): Pack {
  if (isFixedType(type)) {
    const { codec } = type;
    const view = new DataView(new ArrayBuffer(codec.bytes));
    const parts = [new Uint8Array(view.buffer)];
    if (isVarying(codec)) return (value) => [parts[0].subarray(0, codec.write(view, 0, value))];
    return (value) => {
      codec.write(view, 0, value);
      return parts;
    };
  }
  if (!isTensorType(type)) {
    const encoder = new ValueEncoder();
    const options = { name, maxBytes: (type as PackedType).maxBytes };
    return (value) => [encoder.encode(value, options)];
  }
  return (value) => {
    const { header, data } = encodeTensorParts(type, value as TensorView);
    return [header, data];
  };
}

export function lengthOf(parts: readonly Uint8Array[]): number {
  let length = 0;
  for (const part of parts) length += part.length;
  return length;
}

/** A value as MessagePack, or undefined if it is not data. */
export function tryEncodeValue(value: unknown): Uint8Array | undefined {
  try {
    return encodeValue(value);
  } catch {
    return undefined;
  }
}
