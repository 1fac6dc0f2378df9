import type { DType } from './dtype.ts';
import type { MemoryKind } from './spec.ts';

/** The exact form of one tensor: dense and row-major. Tensors of one form share this record. */
export interface TensorLayout {
  /** The type of the elements. */
  readonly dtype: DType;
  /** The length of each axis. */
  readonly shape: readonly number[];
  /** Elements from one index to the next, per axis. */
  readonly strides: readonly number[];
  /** The number of elements. */
  readonly length: number;
  /** Where the elements are. */
  readonly memory: MemoryKind;
}

/** Whether a value is an array of whole, non-negative extents. */
export function isShape(shape: unknown): shape is readonly number[] {
  return Array.isArray(shape) && Array.from(shape).every((n) => Number.isInteger(n) && n >= 0);
}

/** Lays out a shape. */
export function createLayout(
  dtype: DType,
  shape: readonly number[],
  memory: MemoryKind,
): TensorLayout {
  const strides = shape.map(() => 1);
  let length = 1;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    strides[axis] = length;
    length *= shape[axis];
  }
  return {
    dtype,
    shape: Object.freeze([...shape]),
    strides: Object.freeze(strides),
    length,
    memory,
  };
}

/** Whether a layout has exactly this shape. */
export function hasShape(layout: TensorLayout, shape: readonly number[]): boolean {
  if (layout.shape.length !== shape.length) return false;
  for (let axis = 0; axis < shape.length; axis++) {
    if (layout.shape[axis] !== shape[axis]) return false;
  }
  return true;
}
