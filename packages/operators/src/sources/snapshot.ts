import { isFixedType, isTensorType, type PayloadType } from '@hsdk/graph';
import type { Tensor } from '@hsdk/tensor';

/**
 * Makes the function that copies a value which has to wait before it is emitted, since drivers
 * reuse their objects and buffers. A value that the type refuses is left for `emit` to explain.
 */
export function snapshotOf(type: PayloadType): (value: unknown) => unknown {
  if (isTensorType(type))
    return (value) => (type.accepts(value) ? (value as Tensor).clone() : value);
  if (!isFixedType(type)) return (value) => value;
  const { codec } = type;
  return (value) => (typeof value === 'object' && type.accepts(value) ? codec.clone(value) : value);
}
